/** `npm run bench`. docs/performance.md has the method and the figures. */
import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { findElectron } from '../scripts/find-electron.mjs'
import { reportBusy } from './busy'
import { reportCalls } from './calls'
import { reportCouriers } from './couriers'
import { measureHomePage } from './first-load'
import { type FrameTimes, measureGridScroll } from './grid-scroll'
import { reportHour } from './hour/hour'
import { measureKeyPresses } from './key-press'
import { reportImport } from './import'
import { reportLaunch } from './launch/launch'
import { reportLists } from './lists/lists'
import { reportPeer } from './peer/report'
import { measurePhotos } from './photos'
import { reportPrices } from './price-change'
import { reportScans } from './scan'
import { type BenchShop, inNewFolder, serveDemo } from './shop'
import { reportSlips } from './slips'
import { rounded } from './timing'

const { values: flags } = parseArgs({
  options: {
    rows: { type: 'string' },
    data: { type: 'string' },
    shoots: { type: 'string', default: '100,1000' },
    minutes: { type: 'string', default: '60' },
    pause: { type: 'string', default: '8' },
    only: { type: 'string' },
  },
})

const frames = ({ median, p95, worst }: FrameTimes): string => [median, p95, worst].map(rounded).join(' / ')

async function reportGrids(shop: BenchShop): Promise<void> {
  console.log('Grids, in milliseconds a frame: median / p95 / worst')
  const results = await measureGridScroll(shop)
  console.table(
    results.map((scroll) => ({
      ...scroll,
      wheelMs: frames(scroll.wheelMs),
      dragMs: frames(scroll.dragMs),
      lastRowMs: rounded(scroll.lastRowMs),
    })),
  )
}

async function reportKeys(shop: BenchShop): Promise<void> {
  console.log('From a key press to paint, in milliseconds: median / p95 / worst')
  const results = await measureKeyPresses(shop)
  console.table(results.map((press) => ({ ...press, paintMs: frames(press.paintMs) })))
}

async function reportHome(shop: BenchShop): Promise<void> {
  console.log("The home page's first load on a slow phone")
  console.table(await measureHomePage(shop))
}

async function reportPhotos(shop: BenchShop): Promise<void> {
  const { perPhoto, shoots } = await measurePhotos(shop, flags.shoots.split(',').map(Number))
  const own = Object.values(perPhoto)[0] ?? NaN
  console.log('Twelve-megapixel photos, with every core at work')
  console.table(
    Object.entries(perPhoto).map(([way, ms]) => ({
      way,
      msPerPhoto: rounded(ms),
      timesHanout: rounded(ms / own),
    })),
  )
  console.table(
    shoots.map((shoot) =>
      Object.fromEntries(Object.entries(shoot).map(([name, value]) => [name, Math.round(value)])),
    ),
  )
}

const shopReports = {
  grids: reportGrids,
  keys: reportKeys,
  home: reportHome,
  couriers: reportCouriers,
  photos: reportPhotos,
  prices: reportPrices,
  calls: reportCalls,
  scans: reportScans,
  slips: reportSlips,
}
const isChosen = (name: string): boolean => flags.only?.split(',').includes(name) ?? true

type ShopReport = (shop: BenchShop) => Promise<void>

async function reportOnDemo(rows: number, reports: ShopReport[]): Promise<void> {
  if (reports.length === 0) return

  async function reportIn(dataDir: string): Promise<void> {
    const shop = await serveDemo(dataDir, rows)
    try {
      for (const report of reports) await report(shop)
    } finally {
      await shop.stop()
    }
  }
  await (flags.data ? reportIn(flags.data) : inNewFolder(reportIn))
}

/** Unless one shop is asked for, the lists are also measured in a smaller and a larger one. */
async function reportOnShops(): Promise<void> {
  const lists = isChosen('lists') ? [reportLists] : []
  const others = Object.entries(shopReports).flatMap(([name, report]) => (isChosen(name) ? [report] : []))
  const atOtherSizes = (flags.rows ?? flags.data) ? [] : lists
  await reportOnDemo(10_000, atOtherSizes)
  await reportOnDemo(Number(flags.rows ?? 100_000), [...lists, ...others])
  await reportOnDemo(1_000_000, atOtherSizes)
}

async function onDesktop(report: () => Promise<void>): Promise<void> {
  const { missing } = await findElectron()
  if (missing) console.log(`${missing}, so the desktop app is not measured.`)
  else await report()
}

async function run(): Promise<void> {
  const names = ['peer', 'lists', ...Object.keys(shopReports), 'import', 'busy', 'launch', 'hour']
  if (!names.some(isChosen)) throw new Error(`--only takes some of ${names.join(', ')}`)
  console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}`)
  if (isChosen('peer')) await reportPeer()
  await reportOnShops()
  if (isChosen('import')) await reportImport()
  if (isChosen('busy')) await reportBusy()
  if (isChosen('launch')) await onDesktop(reportLaunch)
  // It takes an hour, so it runs only when named.
  if (flags.only && isChosen('hour')) {
    await onDesktop(() => reportHour({ minutes: Number(flags.minutes), pauseSeconds: Number(flags.pause) }))
  }
}

void run()
