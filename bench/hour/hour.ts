/** The packaged app's memory through rounds of a day's work, on a shop that it runs itself. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import { packageForTest } from '../../scripts/test-package.mjs'
import { Client } from '../client'
import { forgetSignIns, logIn, openOrders } from '../desktop-steps'
import { type BenchShop, inNewFolder, serveDemo } from '../shop'
import { signUpShoppers } from '../shoppers'
import { median, rounded } from '../timing'
import { driveApp } from './driven-app'
import { jobs, type Workplace } from './jobs'
import { sampleMemory } from './memory'

export interface Shift {
  minutes: number
  /** Between two jobs. */
  pauseSeconds: number
}

type Sample = Record<string, number>

const rows = 10_000
const patienceMs = 60_000
const spans = 6
const barcode = '6119999999992'

async function makeOwnShop(profile: string): Promise<BenchShop> {
  mkdirSync(profile)
  writeFileSync(join(profile, 'settings.json'), JSON.stringify({ currentShop: { kind: 'own' } }))
  const shop = await serveDemo(join(profile, 'shop'), rows)
  await shop.stop()
  return shop
}

async function settleIn(office: Page, profile: string, shop: BenchShop): Promise<Workplace> {
  office.context().setDefaultTimeout(patienceMs)
  await logIn(office, shop)
  await openOrders(office)
  const url = /listening on (\S+)/.exec(readFileSync(join(profile, 'logs/hanout.log'), 'utf8'))?.[1] ?? ''
  const admin = await Client.signIn({ ...shop, url })
  const [shopper] = await signUpShoppers(url, 1)
  if (!shopper) throw new Error('No shopper signed up')
  const teapot = { title: 'Teapot', price: 149, quantity: 100_000, barcode }
  const { data: stocked } = await admin.post<{ data: Workplace['stocked'] }>('/products', teapot)
  return { office, admin, shopper, stocked }
}

/** A job that fails is named and left, so that one mishap does not cost the hour. Gives how many did. */
async function workRound(workplace: Workplace, pauseSeconds: number): Promise<number> {
  let failures = 0
  for (const job of jobs) {
    try {
      await job(workplace)
    } catch (error) {
      failures++
      console.log(`${job.name} failed: ${String(error)}`)
      await workplace.office.keyboard.press('Escape')
    }
    await sleep(pauseSeconds * 1000)
  }
  return failures
}

async function work(workplace: Workplace, profile: string, shift: Shift): Promise<Sample[]> {
  const start = performance.now()
  const minute = (): number => rounded((performance.now() - start) / 60_000)
  const samples: Sample[] = []
  while (minute() < shift.minutes) {
    const failures = await workRound(workplace, shift.pauseSeconds)
    samples.push({ minute: minute(), ...(await sampleMemory(workplace.office, profile)) })
    console.log(JSON.stringify({ round: samples.length, failures, ...samples.at(-1) }))
  }
  return samples
}

/** The median of each figure, in each sixth of the rounds. */
function summarise(samples: Sample[]): Sample[] {
  const boundary = (span: number): number => Math.round((samples.length * span) / spans)
  return Array.from({ length: spans }, (_, span) => samples.slice(boundary(span), boundary(span + 1)))
    .filter((span) => span.length > 0)
    .map((span) => {
      const medianOf = (name: string): number => rounded(median(span.map((sample) => sample[name] ?? NaN)))
      return Object.fromEntries(Object.keys(span[0] ?? {}).map((name) => [name, medianOf(name)]))
    })
}

export async function reportHour(shift: Shift): Promise<void> {
  if (process.platform !== 'linux') return console.log("The app's memory is measured only on Linux.")
  await inNewFolder(async (folder) => {
    const { executable } = await packageForTest(folder, { preludes: [join(__dirname, 'probe.cjs')] })
    const profile = join(folder, 'profile')
    const shop = await makeOwnShop(profile)
    const app = await driveApp(executable, profile)
    try {
      const samples = await work(await settleIn(app.office, profile, shop), profile, shift)
      console.log(`The app through ${samples.length} rounds of work, in megabytes`)
      console.table(summarise(samples))
    } finally {
      await app.quit()
      await forgetSignIns(folder)
    }
  })
}
