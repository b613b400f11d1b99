import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import type { DryRun, ImportOptions } from '@shared/contract/imports'
import { isStoppedByErrors } from '@shared/dry-runs'
import { newId } from '@shared/ids'
import { limits } from '@shared/limits'
import type { FileField } from '@shared/product-files'
import { fold } from '@shared/text'
import { readProductFile } from '@server/import/file/read-product-file'
import { importProducts, type ImportResult } from '@server/import/import-products'
import type { Shop } from '@server/shop'
import { withShop } from './options'
import { printChanges, printJson, printProblems, printSummary } from './print-import'
import { showProgress } from './progress'

export interface ImportFlags extends Pick<
  ImportOptions,
  'encoding' | 'sheet' | 'decimalMark' | 'clearEmpty'
> {
  data: string
  dryRun?: boolean
  json?: boolean
  skipBadRows?: boolean
  fetchPictures?: boolean
  map?: [heading: string, field: FileField | null][]
}

class StoppedByErrors extends Error {
  constructor({ badRows, hasFileErrors }: DryRun) {
    const rows = badRows === 1 ? '1 row has' : `${badRows} rows have`
    const cause = hasFileErrors
      ? 'the columns are not understood. --map names them'
      : `${rows} errors. Mend them, or pass --skip-bad-rows`
    super(`Nothing was imported: ${cause}`)
  }
}

const nothingDone = { created: 0, updated: 0, unchanged: 0 }

async function readInput(path: string): Promise<Buffer> {
  try {
    const { bytesMax } = limits.sheet
    if ((await stat(path)).size > bytesMax) throw new Error(`it is larger than ${bytesMax / 1024 / 1024} MB`)
    return await readFile(path)
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException
    throw new Error(`Cannot read ${path}: ${code === 'ENOENT' ? 'there is no such file' : message}`, {
      cause,
    })
  }
}

async function optionsOf(bytes: Buffer, flags: ImportFlags): Promise<ImportOptions> {
  const { encoding, sheet, decimalMark, clearEmpty, map } = flags
  const options = { encoding, sheet, decimalMark, clearEmpty }
  if (!map) return options
  const { columns } = await readProductFile(bytes, options)
  const mapping = map.map(([heading, field]) => {
    const column = columns.find((one) => fold(one.heading) === fold(heading))
    if (column) return [column.index, field] as const
    throw new Error(
      `There is no column "${heading}". The file has ${columns.map((one) => one.heading).join(', ')}`,
    )
  })
  return { ...options, mapping: Object.fromEntries(mapping) }
}

async function downloadPictures(shop: Shop, result: ImportResult, batch: string) {
  const { fetchPictures } = await import('@server/import/pictures/fetch-pictures')
  return fetchPictures(shop, result, {
    actor: null,
    batch,
    onProgress: (fraction) => showProgress('Pictures', fraction),
  })
}

async function importFile(shop: Shop, path: string, bytes: Buffer, flags: ImportFlags): Promise<void> {
  const batch = newId()
  const run = flags.dryRun ? undefined : { actor: null, batch, skipBadRows: flags.skipBadRows }
  const order = { fileName: basename(path), bytes, options: await optionsOf(bytes, flags), run }
  const result = await importProducts(order, {
    shop,
    report: (_stage, fraction) => showProgress('Importing', fraction),
  })
  showProgress('Importing', 1)
  if (result.ending === 'shop-changed') {
    throw new Error(
      'Some of these products were edited during the import, so nothing was imported. Run it again',
    )
  }

  const isStopped = isStoppedByErrors(result.dryRun, flags.skipBadRows)
  const pictures =
    flags.fetchPictures && result.ending === 'imported'
      ? await downloadPictures(shop, result, batch)
      : undefined
  const { errors } = result
  const warnings = [...result.warnings, ...(pictures?.failures ?? [])]
  if (flags.json) {
    const { created, updated, unchanged } = isStopped ? nothingDone : result.dryRun
    printJson({ created, updated, unchanged, errors, warnings })
  } else {
    if (flags.dryRun) printChanges(result)
    printProblems('Warning', warnings)
    printProblems('Error', errors)
    if (!isStopped) printSummary(result, { isDryRun: flags.dryRun, picturesAdded: pictures?.added })
  }
  if (isStopped) throw new StoppedByErrors(result.dryRun)
}

export async function runImport(path: string, flags: ImportFlags): Promise<void> {
  try {
    const bytes = await readInput(path)
    await withShop({ dataDir: flags.data }, (shop) => importFile(shop, path, bytes, flags))
  } catch (error) {
    // A script gets its JSON whatever went wrong. Row 0 stands for the whole file.
    if (flags.json && error instanceof Error && !(error instanceof StoppedByErrors)) {
      printJson({ ...nothingDone, errors: [{ row: 0, column: '', message: error.message }], warnings: [] })
    }
    throw error
  }
}
