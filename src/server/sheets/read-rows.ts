/** Bytes to rows. The kind of file is told by its content, because names are often wrong. */
import { limits } from '@shared/limits'
import type { Encoding } from '@shared/product-files'
import { type Row, textOf } from './cells'
import { decodeText } from './decode'
import type { Problems } from './problems'
import { headingRowsMax, type HeadingScore, readCsv, splitFirstColumn } from './read-csv'

export interface ReadOptions {
  encoding?: Encoding
  /** The name of a workbook's sheet. Otherwise it is the first with known headings. */
  sheet?: string
  /** May throw, to cancel. */
  onProgress?(fraction: number): void
}

export interface Source {
  format: 'csv' | 'xlsx'
  /** Null for a workbook. */
  encoding: Encoding | null
  isEncodingGuessed: boolean
  sheets: string[]
  sheet: string | null
}

interface Rows {
  source: Source
  rows: Row[]
}

const signatures = { PDF: '%PDF', PNG: '\x89PNG', JPEG: '\xff\xd8\xff', gzip: '\x1f\x8b' }

function refuseOtherFormats(bytes: Buffer, problems: Problems): void {
  const start = bytes.toString('latin1', 0, 8)
  for (const [format, signature] of Object.entries(signatures)) {
    if (start.startsWith(signature)) throw problems.refusal('no-spreadsheet', { format })
  }
  if (!start.startsWith('\xd0\xcf\x11\xe0')) return
  if (bytes.includes('EncryptedPackage', 0, 'utf16le')) throw problems.refusal('password')
  throw problems.refusal('other-format', { format: 'Excel 97-2003 (.xls)' })
}

async function readText(
  bytes: Buffer,
  score: HeadingScore,
  problems: Problems,
  options: ReadOptions,
): Promise<Rows> {
  const { text, encoding, isGuessed } = await decodeText(bytes, options.encoding)
  const start = text.slice(0, 2000).trimStart()
  // A stray NUL is dropped with the other control characters; other kinds of file are full of them.
  if (start.split('\0').length > 3) throw problems.refusal('not-text')
  if (/^<(\?xml|!doctype|html|table)/i.test(start))
    throw problems.refusal('other-format', { format: 'HTML/XML' })
  if (/^(\[\s*)?{\s*"/.test(start)) throw problems.refusal('no-spreadsheet', { format: 'JSON' })
  return {
    source: { format: 'csv', encoding, isEncodingGuessed: isGuessed, sheets: [], sheet: null },
    rows: readCsv(text, score, problems),
  }
}

async function readWorkbook(
  bytes: Buffer,
  score: HeadingScore,
  problems: Problems,
  options: ReadOptions,
): Promise<Rows> {
  const { openWorkbook } = await import('./xlsx/workbook')
  const { readSheet } = await import('./xlsx/read-sheet')
  const book = await openWorkbook(bytes, problems)
  const sheets = book.sheets.map((sheet) => sheet.name)
  const wanted = book.sheets.filter((sheet) =>
    options.sheet ? sheet.name === options.sheet : !sheet.isHidden,
  )
  if (options.sheet && wanted.length === 0)
    throw problems.refusal('no-such-sheet', { sheet: options.sheet, sheets: sheets.join(', ') })

  let best = { sheet: '', rows: [] as Row[], known: -1 }
  for (const sheet of wanted) {
    const rows = await readSheet(book, sheet, problems, options.onProgress)
    const scores = rows.slice(0, headingRowsMax).map((row) => score(row.cells.map(textOf)))
    const known = Math.max(-1, ...scores)
    if (known > best.known) best = { sheet: sheet.name, rows, known }
    if (known > 1 && rows.length > 1) break
  }
  return {
    source: { format: 'xlsx', encoding: null, isEncodingGuessed: false, sheets, sheet: best.sheet },
    rows: best.rows,
  }
}

export async function readRows(
  file: Uint8Array,
  score: HeadingScore,
  problems: Problems,
  options: ReadOptions = {},
): Promise<Rows> {
  const { bytesMax } = limits.sheet
  if (file.length > bytesMax) throw problems.refusal('too-many-bytes', { megabytes: bytesMax / 1024 / 1024 })
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length)
  refuseOtherFormats(bytes, problems)

  const isZip = ['504b0304', '504b0506'].includes(bytes.toString('hex', 0, 4))
  const { source, rows } = await (isZip ? readWorkbook : readText)(bytes, score, problems, options)
  if (rows.length === 0) throw problems.refusal('empty')
  return { source, rows: splitFirstColumn(rows, score, problems) }
}
