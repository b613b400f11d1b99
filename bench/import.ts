/** Times `hanout import` as a user runs it, from the start of its process to its end, history and search included. */
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { promisify } from 'node:util'
import { DatabaseSync } from '@photostructure/sqlite'
import { openShop } from '@server/shop'
import { peerCatalogue, peerFigures, peerRows } from './peer'
import { type ServedImportTimes, timeServedImport } from './served-import'
import { cli } from './shop'

interface ImportTimes {
  ms: number
  lockMs: number
}

const repeats = 3
const probePauseMs = 10

const sentences = [
  'Made by hand in a workshop of the Fez medina, so that no two are quite alike.',
  'Wash it in warm water, dry it at once, and keep it out of the sun.',
  'It comes wrapped in paper, ready to give, and is delivered all over Morocco.',
]

const withDescriptions = (csv: string): string =>
  csv.replace(/$/gm, (_, offset: number) =>
    offset === csv.indexOf('\n') ? ',description' : `,"${sentences.join(' ')} Lot ${offset}."`,
  )

const withOtherPrices = (csv: string): string => csv.replace(/,(\d+)\.(\d\d),/g, ',1$1.$2,')

/** The longest stretch for which another writer finds the database locked, until `work` ends. */
async function longestLock(file: string, work: Promise<unknown>): Promise<number> {
  const probe = new DatabaseSync(file, { timeout: 0 })
  const ended = work.then(() => true)
  let longest = 0
  let lastFree = performance.now()
  while (!(await Promise.race([ended, setTimeout(probePauseMs, false)]))) {
    try {
      probe.exec('begin immediate; rollback')
      lastFree = performance.now()
    } catch {
      longest = Math.max(longest, performance.now() - lastFree)
    }
  }
  probe.close()
  return longest
}

async function timeImport(dataDir: string, csv: string, expected: object): Promise<ImportTimes> {
  const file = join(dataDir, 'products.csv')
  writeFileSync(file, csv)
  const start = performance.now()
  const run = promisify(execFile)(process.execPath, [cli, 'import', file, '--json', '--data', dataDir])
  const lockMs = await longestLock(join(dataDir, 'shop.sqlite'), run)
  const ms = performance.now() - start
  const nothing = { created: 0, updated: 0, unchanged: 0, errors: [], warnings: [] }
  assert.deepEqual(JSON.parse((await run).stdout), { ...nothing, ...expected })
  return { ms, lockMs }
}

/** Imports the files in turn into an empty shop, and gives the median times of each. */
async function measure(files: [csv: string, expected: object][]): Promise<ImportTimes[]> {
  const runs = files.map((): ImportTimes[] => [])
  for (let repeat = 0; repeat < repeats; repeat++) {
    const dataDir = mkdtempSync(join(tmpdir(), 'hanout-bench-'))
    try {
      await (await openShop({ dataDir })).close()
      for (const [index, [csv, expected]] of files.entries())
        runs[index]?.push(await timeImport(dataDir, csv, expected))
    } finally {
      rmSync(dataDir, { recursive: true })
    }
  }
  const median = (times: number[]): number => times.toSorted((a, b) => a - b)[Math.floor(repeats / 2)] ?? NaN
  return runs.map((times) => ({
    ms: median(times.map(({ ms }) => ms)),
    lockMs: median(times.map(({ lockMs }) => lockMs)),
  }))
}

/** Prints the median of some imports through HTTP, and gives its time. */
async function reportServed(): Promise<number> {
  const runs: ServedImportTimes[] = []
  while (runs.length < repeats) runs.push(await timeServedImport(peerRows))
  const median = runs.toSorted((a, b) => a.ms - b.ms)[Math.floor(repeats / 2)]
  assert(median)
  console.log(`An import of ${peerRows} rows through HTTP, from the upload to the end of indexing`)
  console.table([Object.fromEntries(Object.entries(median).map(([name, ms]) => [name, Math.round(ms)]))])
  return median.ms
}

export async function reportImport(): Promise<void> {
  const peer = await peerFigures()
  const manyRows = peerRows * 10
  const csv = peerCatalogue(manyRows)
  const [few] = await measure([[peerCatalogue(peerRows), { created: peerRows }]])
  const [many, again, repriced] = await measure([
    [csv, { created: manyRows }],
    [csv, { unchanged: manyRows }],
    [withOtherPrices(csv), { updated: manyRows }],
  ])
  const [described] = await measure([[withDescriptions(csv), { created: manyRows }]])
  assert(few && many && again && repriced && described)

  const line = (rows: number, { ms, lockMs }: ImportTimes) => ({
    rows,
    ms: Math.round(ms),
    rowsPerSecond: Math.round((rows / ms) * 1000),
    lockMs: Math.round(lockMs),
  })
  console.log('Imports, from the start of the command to its end')
  console.table({
    'New products': line(peerRows, few),
    'Ten times as many': line(manyRows, many),
    'The same file again': line(manyRows, again),
    'A new price for each': line(manyRows, repriced),
    'New, with descriptions': line(manyRows, described),
  })
  console.log(`Ten times the rows take ${(many.ms / few.ms).toFixed(1)} times as long`)
  const servedMs = await reportServed()
  if (!peer) return
  const withIndexMs = peer.import.ms + peer.searchIndexBuildMs
  console.log(
    `Vendure ${peer.versions.vendure} imports ${peer.import.rowsPerSecond} of the same rows a second`,
  )
  for (const [way, ms] of Object.entries({ 'As a command': few.ms, 'Through HTTP': servedMs })) {
    console.log(
      `${way}, Hanout is ${(peer.import.ms / ms).toFixed(0)} times as fast, ` +
        `or ${(withIndexMs / ms).toFixed(0)} times once Vendure has built its search index too`,
    )
  }
}
