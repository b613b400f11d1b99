/** Times `hanout import` as a user runs it, from the start of its process to its end, history and search included. */
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { openShop } from '@server/shop'
import { catalogueOf, toCsv } from './catalogue'
import { cli, inNewFolder } from './shop'
import { median } from './timing'
import { longestLock } from './write-lock'

interface ImportTimes {
  ms: number
  lockMs: number
}

const fewRows = 10_000
const repeats = 3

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

async function timeImport(dataDir: string, csv: string, expected: object): Promise<ImportTimes> {
  const file = join(dataDir, 'products.csv')
  writeFileSync(file, csv)
  const start = performance.now()
  const run = promisify(execFile)(process.execPath, [cli, 'import', file, '--json', '--data', dataDir])
  const lockMs = await longestLock(dataDir, run)
  const ms = performance.now() - start
  const nothing = { created: 0, updated: 0, unchanged: 0, errors: [], warnings: [] }
  assert.deepEqual(JSON.parse((await run).stdout), { ...nothing, ...expected })
  return { ms, lockMs }
}

/** Imports the files in turn into an empty shop, and gives the median times of each. */
async function measure(files: [csv: string, expected: object][]): Promise<ImportTimes[]> {
  const runs = files.map((): ImportTimes[] => [])
  for (let repeat = 0; repeat < repeats; repeat++) {
    await inNewFolder(async (dataDir) => {
      await (await openShop({ dataDir })).close()
      for (const [index, [csv, expected]] of files.entries())
        runs[index]?.push(await timeImport(dataDir, csv, expected))
    })
  }
  return runs.map((times) => ({
    ms: median(times.map(({ ms }) => ms)),
    lockMs: median(times.map(({ lockMs }) => lockMs)),
  }))
}

export async function reportImport(): Promise<void> {
  const manyRows = fewRows * 10
  const csv = toCsv(catalogueOf(manyRows))
  const [few] = await measure([[toCsv(catalogueOf(fewRows)), { created: fewRows }]])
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
    'New products': line(fewRows, few),
    'Ten times as many': line(manyRows, many),
    'The same file again': line(manyRows, again),
    'A new price for each': line(manyRows, repriced),
    'New, with descriptions': line(manyRows, described),
  })
  console.log(`Ten times the rows take ${(many.ms / few.ms).toFixed(1)} times as long`)
}
