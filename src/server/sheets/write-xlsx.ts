/** Written by hand because the libraries that are still kept up hold every cell in memory. */
import { PassThrough, Readable } from 'node:stream'
import { ZipFile } from 'yazl'
import { guardFormula } from '@shared/cell-text'
import { directionOf, type Language } from '@shared/languages'
import { columnLetter, toSerial } from './cells'
import type { ColumnKind, Sheet, SheetColumn, SheetValue } from './sheet'
import { escapeXml, fixedParts, sheetPath, startOfPart, styleOf } from './xlsx/parts'

export interface NamedSheet extends Sheet {
  /** At most 31 characters, and none of `\/?*[]:`. */
  name: string
}

/** What a sheet can hold under its headings. */
export const xlsxRowsMax = 1_048_575

const usualWidths: Record<ColumnKind, number> = {
  text: 20,
  code: 16,
  count: 10,
  number: 10,
  money: 12,
  day: 12,
  time: 17,
}

const textCell = (reference: string, text: string, style: number): string =>
  `<c r="${reference}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(text)}</t></is></c>`

function cellXml(reference: string, value: SheetValue, kind: ColumnKind): string {
  if (value === null || value === '') return ''
  if (typeof value === 'string' && kind !== 'day' && kind !== 'time') {
    // The text format keeps `=2+3` from becoming a formula when its cell is next edited.
    const isPlain = kind === 'text' && guardFormula(value) === value
    return textCell(reference, value, styleOf(isPlain ? 'text' : 'code'))
  }
  const number = typeof value === 'number' ? value : toSerial(Date.parse(utcOf(value, kind)))
  return `<c r="${reference}" s="${styleOf(kind)}"><v>${number}</v></c>`
}

const utcOf = (value: string, kind: ColumnKind): string =>
  kind === 'day' ? value : `${value.replace(' ', 'T')}Z`

function columnXml({ heading, kind, width = usualWidths[kind] }: SheetColumn, index: number): string {
  const shown = Math.max(width, heading.length + 4)
  return `<col min="${index + 1}" max="${index + 1}" width="${shown}" style="${styleOf(kind)}" customWidth="1"/>`
}

async function* sheetXml({ columns, rows }: Sheet, language: Language): AsyncGenerator<string> {
  const letters = columns.map((_, index) => columnLetter(index))
  const headings = columns.map(({ heading }, at) => textCell(`${letters[at]}1`, heading, styleOf('heading')))
  yield (
    startOfPart('worksheet') +
    `<sheetViews><sheetView workbookViewId="0" rightToLeft="${Number(directionOf(language) === 'rtl')}">` +
    '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>' +
    `<cols>${columns.map(columnXml).join('')}</cols><sheetData><row r="1">${headings.join('')}</row>`
  )

  let number = 1
  for await (const batch of rows) {
    let xml = ''
    for (const row of batch) {
      number += 1
      const cells = columns.map(({ kind }, at) => cellXml(`${letters[at]}${number}`, row[at] ?? null, kind))
      xml += `<row r="${number}">${cells.join('')}</row>`
    }
    yield xml
  }
  const range = `A1:${letters.at(-1)}${number}`
  yield (
    `</sheetData><autoFilter ref="${range}"/>` +
    `<ignoredErrors><ignoredError sqref="${range}" numberStoredAsText="1"/></ignoredErrors></worksheet>`
  )
}

export function writeXlsx(sheets: NamedSheet[], language: Language): Readable {
  const zip = new ZipFile()
  const output = new PassThrough()
  const fail = (error: Error): void => void output.destroy(error)
  for (const [path, xml] of Object.entries(fixedParts(sheets.map(({ name }) => name)))) {
    zip.addBuffer(Buffer.from(xml), path)
  }
  for (const [index, sheet] of sheets.entries()) {
    const xml = Readable.from(sheetXml(sheet, language), { objectMode: false }).on('error', fail)
    output.on('close', () => xml.destroy())
    zip.addReadStream(xml, sheetPath(index), { compressionLevel: 3 })
  }
  zip.on('error', fail).end()
  return zip.outputStream.pipe(output)
}
