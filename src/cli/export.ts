import { createWriteStream } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { extname } from 'node:path'
import { parse } from 'node:querystring'
import type { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { Argument, type Command, Option } from 'commander'
import { exportedLists, type ExportedListName, type ExportFormat, exportFormats } from '@shared/exports'
import { type Language, languages } from '@shared/languages'
import type { User } from '@shared/models'
import { dataOption, requireShopIn, withShop } from './options'

interface ExportOptions {
  data: string
  format?: ExportFormat
  out?: string
  lang: Language
  filter?: string
  columns?: string
  publicUrl?: string
}

/** Whoever can read the shop's folder sees all that an admin does. */
const operator: User = {
  id: '',
  name: '',
  email: '',
  phone: null,
  role: 'admin',
  createdAt: '',
  updatedAt: '',
}

/** An earlier file of that name is replaced only by a whole one. */
async function saveAs(path: string, bytes: Readable): Promise<void> {
  const unfinished = `${path}.${process.pid}.part`
  try {
    await pipeline(bytes, createWriteStream(unfinished))
    await rename(unfinished, path)
  } catch (cause) {
    await rm(unfinished, { force: true })
    const reason = cause instanceof Error ? cause.message.split(',')[0] : String(cause)
    throw new Error(`Cannot write ${path}: ${reason}`, { cause })
  }
}

async function print(bytes: Readable): Promise<void> {
  try {
    await pipeline(bytes, process.stdout, { end: false })
  } catch (error) {
    // As when piped into `head`, which has all that it wants.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error
  }
}

async function exportCommand(list: ExportedListName, options: ExportOptions): Promise<void> {
  const { data, out } = options
  const named = exportFormats.find((format) => `.${format}` === extname(out ?? '').toLowerCase())
  const format = options.format ?? named ?? 'csv'
  if (format === 'xlsx' && !out && process.stdout.isTTY) throw new Error('A workbook needs --out FILE')
  await requireShopIn(data)

  const { exportList } = await import('@server/export/export-list')
  await withShop({ dataDir: data }, async (shop) => {
    const bytes = await exportList(shop.database.read, {
      list,
      format,
      query: parse(options.filter ?? ''),
      columns: options.columns?.split(',').map((id) => id.trim()),
      language: options.lang,
      viewer: operator,
      origin: options.publicUrl?.replace(/\/$/, '') ?? '',
    })
    await (out ? saveAs(out, bytes) : print(bytes))
  })
}

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('write a list as CSV, xlsx or JSON')
    .addArgument(new Argument('<list>').choices(exportedLists))
    .addOption(dataOption())
    .addOption(
      new Option('--format <format>', "from the file's name unless given, else csv").choices(exportFormats),
    )
    .option('--out <file>', 'standard output unless given')
    .addOption(
      new Option('--lang <language>', 'of the headings; fr and ar also give semicolons and decimal commas')
        .choices(languages)
        .default('en'),
    )
    .option('--filter <query>', 'search, filters and sort as in the API, such as "status=active&sort=price"')
    .option('--columns <ids>', 'separated by commas; all of them unless given')
    .addOption(
      new Option('--public-url <url>', "the shop's address, for those of pictures").env('HANOUT_PUBLIC_URL'),
    )
    .action(exportCommand)
}
