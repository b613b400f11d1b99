import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { Page } from '@playwright/test'
import { launchFlags, openPackaged, packageForTest } from '../../scripts/test-package.mjs'
import { connect, forgetSignIns, openOrders, press } from '../desktop-steps'
import { serveDemo } from '../shop'
import { serveExisting } from './existing-server'

interface App {
  executable: string
  env: NodeJS.ProcessEnv
}

const launches = 31
const patienceMs = 120_000
const servedRows = 1000

async function packageApp(folder: string, main?: string): Promise<string> {
  const { executable } = await packageForTest(folder, { preludes: [join(__dirname, 'stopwatch.cjs')], main })
  return executable
}

function withProfile(executable: string, profile: string): App {
  mkdirSync(profile)
  return { executable, env: { ...process.env, HANOUT_USER_DATA: profile } }
}

async function enterDemo(office: Page): Promise<void> {
  await press(office, 'Try the demo')
  await office.getByRole('button', { name: 'Enter the demo' }).click({ timeout: patienceMs })
}

/** Leaves the app signed in, so that it next opens on the orders. */
async function leaveOnOrders(
  { executable, env }: App,
  enter: (office: Page) => Promise<void>,
): Promise<void> {
  const app = await openPackaged(executable, env)
  try {
    await enter(app.office)
    await openOrders(app.office)
  } finally {
    await app.quit()
  }
}

async function timeLaunch({ executable, env }: App): Promise<number> {
  const startedAt = Date.now()
  const { stdout } = await promisify(execFile)(executable, launchFlags, {
    env: { ...env, HANOUT_BENCH_STOPWATCH: '1' },
    timeout: patienceMs,
  })
  return Number(/drawn at (\d+)/.exec(stdout)?.[1]) - startedAt
}

/** Launches each app in turn, so that all meet the same load. */
async function timeInTurn(apps: Record<string, App>): Promise<Map<string, number[]>> {
  // The first launch of each fills its caches, and does not count.
  for (const app of Object.values(apps)) await timeLaunch(app)
  const times = new Map(Object.keys(apps).map((name): [string, number[]] => [name, []]))
  for (let round = 0; round < launches; round++) {
    for (const [name, app] of Object.entries(apps)) times.get(name)?.push(await timeLaunch(app))
  }
  return times
}

async function measure(folder: string): Promise<Map<string, number[]>> {
  const bare = await packageApp(join(folder, 'empty'), join(__dirname, 'empty-window.cjs'))
  const hanout = await packageApp(join(folder, 'hanout'))
  const empty = withProfile(bare, join(folder, 'empty-profile'))
  const local = withProfile(hanout, join(folder, 'local-profile'))
  const connected = withProfile(hanout, join(folder, 'connected-profile'))
  const adapted = withProfile(hanout, join(folder, 'adapted-profile'))
  const shop = await serveDemo(join(folder, 'served'), servedRows)
  const existing = await serveExisting(servedRows)
  try {
    await leaveOnOrders(local, enterDemo)
    await leaveOnOrders(connected, (office) => connect(office, shop))
    await leaveOnOrders(adapted, (office) => connect(office, existing))
    return await timeInTurn({
      'An empty window': empty,
      'Orders from a Hanout server': connected,
      'Orders from an existing server': adapted,
      'Orders from a shop that the app starts': local,
    })
  } finally {
    await Promise.all([shop.stop(), existing.stop()])
  }
}

export async function reportLaunch(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'hanout-bench-'))
  try {
    const rows = [...(await measure(folder))].map(([window, times]) => {
      const sorted = times.toSorted((a, b) => a - b)
      const median = sorted[Math.floor(launches / 2)] ?? NaN
      return { window, fastest: sorted[0], median, slowest: sorted.at(-1) }
    })
    const emptyMs = rows[0]?.median ?? NaN
    console.log('From launch to a drawn window, in milliseconds')
    console.table(rows.map((row) => ({ ...row, ratio: (row.median / emptyMs).toFixed(2) })))
  } finally {
    rmSync(folder, { recursive: true })
    await forgetSignIns(folder)
  }
}
