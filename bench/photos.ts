/** The photo studio beside ImageMagick and sharp, on the same files and cores; then whole shoots through its page. */
import { execFile } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { chromium, type Page } from '@playwright/test'
import pLimit from 'p-limit'
import sharp from 'sharp'
import { findBrowser } from '../scripts/find-browser.mjs'
import { linkShoot, makePhotos } from './photo-files'
import type { BenchShop } from './shop'

const photoCount = 24
const cores = Math.min(availableParallelism(), 4)
/** The middle square of the upright photo, at 800 px. */
const crop = { quarterTurns: 0, area: { x: 0, y: 504, width: 3024, height: 3024 } }
const convert = process.env.HANOUT_BENCH_CONVERT ?? 'convert'

async function msPerPhoto(photos: string[], work: (path: string) => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await pLimit(cores).map(photos, work)
  return (performance.now() - start) / photos.length
}

const withSharp = (path: string) => sharp(path).autoOrient().resize(800, 800).jpeg({ quality: 90 }).toBuffer()

const withImageMagick = (path: string) =>
  promisify(execFile)(
    convert,
    [
      path,
      '-auto-orient',
      '-resize',
      '800x800^',
      '-gravity',
      'center',
      '-extent',
      '800x800',
      '-quality',
      '90',
      'jpg:-',
    ],
    { encoding: 'buffer' },
  )

/** Runs in the page, on the studio's own built worker. */
async function timeWorkers(
  input: HTMLInputElement,
  job: { script: string; cores: number; name: string; args: unknown[] },
) {
  const workers = Array.from({ length: job.cores }, () => new Worker(job.script, { type: 'module' }))
  const times: number[] = []
  // The first round loads the code.
  for (const files of [[...(input.files ?? [])].slice(0, job.cores), [...(input.files ?? [])]]) {
    const start = performance.now()
    await Promise.all(
      workers.map(async (worker) => {
        for (let file = files.pop(); file; file = files.pop()) {
          worker.postMessage({ name: job.name, args: [file, ...job.args] })
          const { data } = await new Promise<MessageEvent<object>>((resolve) => (worker.onmessage = resolve))
          if ('reason' in data) throw new Error(`The worker refused a photo: ${String(data.reason)}`)
        }
      }),
    )
    times.push(performance.now() - start)
  }
  workers.forEach((worker) => worker.terminate())
  return (times[1] ?? NaN) / (input.files?.length ?? 0)
}

async function measureWorkers(page: Page, photos: string[]): Promise<Record<string, number>> {
  const script = `/assets/${readdirSync(join(__dirname, '../out/renderer/assets')).find((name) => /^worker-.*\.js$/.test(name))}`
  const input = await page.evaluateHandle(() =>
    Object.assign(document.createElement('input'), { type: 'file', multiple: true }),
  )
  await input.setInputFiles(photos)
  const time = (name: string, ...args: unknown[]) =>
    input.evaluate(timeWorkers, { script, cores, name, args })
  return {
    'Hanout: decode, crop, encode': await time('render', crop, 800),
    'Hanout: first look (thumbnail, subject, barcode)': await time('inspect', {
      minSide: 300,
      readsBarcode: true,
    }),
  }
}

/** Proportional set size, in megabytes, of the processes that use this profile. Linux only. */
function memoryOf(profile: string): number {
  if (process.platform !== 'linux') return NaN
  const kilobytes = readdirSync('/proc').map((pid) => {
    try {
      if (!readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(profile)) return 0
      return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1])
    } catch {
      return 0
    }
  })
  return Math.round(kilobytes.reduce((sum, one) => sum + one) / 1024)
}

/** Runs in the page, from the moment that the files are chosen until all are read. */
async function watchIntake(count: number) {
  await new Promise((resolve) => document.addEventListener('change', resolve, { capture: true }))
  const start = performance.now()
  let [previous, firstThumbnailMs] = [start, 0]
  const frames: number[] = []
  while (!document.querySelector('main [role=status]')?.textContent.startsWith(`Files: ${count}`)) {
    await new Promise(requestAnimationFrame)
    const now = performance.now()
    frames.push(now - previous)
    previous = now
    if (!firstThumbnailMs && document.querySelector('main image[href]')) firstThumbnailMs = now - start
  }
  frames.sort((a, b) => a - b)
  return {
    firstThumbnailMs,
    allReadMs: previous - start,
    p99FrameMs: frames[Math.floor(frames.length * 0.99)] ?? NaN,
    longestFrameMs: frames.at(-1) ?? NaN,
  }
}

/** With a profile on disk: a private window would keep the whole batch in memory. */
async function inStudio<Result>(
  shop: BenchShop,
  profile: string,
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: findBrowser(),
    locale: 'en-GB',
  })
  try {
    const page = browser.pages()[0] ?? (await browser.newPage())
    await page.goto(`${shop.url}/admin/photos`)
    await page.getByLabel('Email').fill(shop.email)
    await page.getByLabel('Password').fill(shop.password)
    await page.getByRole('button', { name: 'Log in' }).click()
    await page.getByRole('button', { name: 'Add photos' }).waitFor()
    return await work(page)
  } finally {
    await browser.close()
    rmSync(profile, { recursive: true })
  }
}

async function measureShoot(
  page: Page,
  profile: string,
  shoot: string,
  count: number,
): Promise<Record<string, number>> {
  let peakMb = 0
  const sampler = setInterval(() => (peakMb = Math.max(peakMb, memoryOf(profile))), 1000)
  try {
    const [times] = await Promise.all([
      page.evaluate(watchIntake, count),
      page.getByLabel('Add a folder').setInputFiles(shoot),
    ])
    return { photos: count, ...times, peakMb }
  } finally {
    clearInterval(sampler)
  }
}

export async function measurePhotos(shop: BenchShop, shootSizes: number[]) {
  const scratch = mkdtempSync(join(tmpdir(), 'hanout-bench-'))
  const profile = join(scratch, 'profile')
  try {
    const photos = await makePhotos(join(scratch, 'photos'), photoCount)
    sharp.cache(false)
    const perPhoto = {
      ...(await inStudio(shop, profile, (page) => measureWorkers(page, photos))),
      sharp: await msPerPhoto(photos, withSharp),
      // Not a number where ImageMagick is not installed.
      ImageMagick: await msPerPhoto(photos, withImageMagick).catch(() => NaN),
    }
    const shoots: Record<string, number>[] = []
    for (const count of shootSizes) {
      const shoot = linkShoot(join(scratch, `shoot-${count}`), photos, count)
      shoots.push(await inStudio(shop, profile, (page) => measureShoot(page, profile, shoot, count)))
    }
    return { perPhoto, shoots }
  } finally {
    rmSync(scratch, { recursive: true })
  }
}
