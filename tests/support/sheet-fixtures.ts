import { buffer } from 'node:stream/consumers'
import Papa from 'papaparse'
import { ZipFile } from 'yazl'
import { columnLetter } from '@server/sheets/cells'
import { Problems } from '@server/sheets/problems'
import { readRows } from '@server/sheets/read-rows'

export function zipOf(parts: Record<string, string | Buffer>) {
  const zip = new ZipFile()
  for (const [path, content] of Object.entries(parts)) zip.addBuffer(Buffer.from(content), path)
  zip.end()
  return buffer(zip.outputStream)
}

const formats = ['General', '0000', 'dd/mm/yyyy', '0%', '#,##0.00\\ &quot;DH&quot;']
export const styles = { padded: 1, date: 2, percent: 3, dirhams: 4 }

const escape = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('_x0', '_x005F_x0')
const link = (id: string, kind: string, target: string) =>
  `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${kind}" Target="${target}"/>`

/** A workbook laid out as Excel does it. A cell is text, a number, or `{value, type, style, formula}`. */
export function workbookOf(sheets: Record<string, unknown[][]>, afterRows = '') {
  const strings = []
  function cellXml(cell, reference: string) {
    if (cell === '') return ''
    if (typeof cell === 'string') return `<c r="${reference}" t="s"><v>${strings.push(cell) - 1}</v></c>`
    const { value, type = 'n', style = 0, formula } = typeof cell === 'number' ? { value: cell } : cell
    const content = (formula ? `<f>${formula}</f>` : '') + (value === undefined ? '' : `<v>${value}</v>`)
    return `<c r="${reference}" t="${type}" s="${style}">${content}</c>`
  }
  const rowXml = (cells, at: number) =>
    `<row r="${at + 1}">${cells.map((cell, column) => cellXml(cell, columnLetter(column) + (at + 1))).join('')}</row>`

  const names = Object.keys(sheets)
  const worksheets = names.map((name, at) => [
    `xl/worksheets/${at}.xml`,
    `<worksheet><sheetData>${sheets[name].map(rowXml).join('')}</sheetData>${afterRows}</worksheet>`,
  ])
  const links = names.map((_, at) => link(`s${at}`, 'worksheet', `/xl/worksheets/${at}.xml`)).join('')
  const codes = formats.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code}"/>`).join('')
  const cellStyles = formats.map((_, at) => `<xf numFmtId="${164 + at}"/>`).join('')
  return zipOf({
    '_rels/.rels': `<Relationships>${link('w', 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
    'xl/workbook.xml': `<workbook><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="s${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links}${link('t', 'sharedStrings', 'strings.xml')}${link('y', 'styles', 'styles.xml')}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts>${codes}</numFmts><cellXfs>${cellStyles}</cellXfs></styleSheet>`,
    'xl/strings.xml': `<sst>${strings.map((text) => `<si><t>${escape(text)}</t></si>`).join('')}</sst>`,
    ...Object.fromEntries(worksheets),
  })
}

export const csvOf = (rows: unknown[][], delimiter = ',') => Buffer.from(Papa.unparse(rows, { delimiter }))

/** Every cell of a file, the headings first. */
export async function cellsOf(bytes: Uint8Array) {
  const { rows } = await readRows(bytes, () => 0, new Problems())
  return rows.map(({ cells }) => Array.from(rows[0].cells, (_, at) => cells[at] ?? ''))
}

/** What Excel makes of a CSV file's cell when it opens it. */
export const asExcelOpens = (cell) =>
  typeof cell === 'string' && /^\d+([.,]\d+)?$/.test(cell) ? Number(cell.replace(',', '.')) : cell

/** What French Excel writes for a cell when it saves a CSV file. */
export function asExcelSaves(cell) {
  if (typeof cell !== 'number') return cell.text ?? cell
  const shown = cell < 1e11 ? String(cell) : cell.toExponential(5).replace(/\.?0*e/, 'E')
  return shown.replace('.', ',')
}

export async function download(client, path: string) {
  const headers = { authorization: `Bearer ${client.token}` }
  const response = await fetch(`${client.url}/api/v1${path}`, { headers })
  const bytes = Buffer.from(await response.arrayBuffer())
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${bytes.toString()}`)
  return Object.assign(bytes, { headers: response.headers })
}
