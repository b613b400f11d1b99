/** Cells as Excel, Google Sheets and LibreOffice put them on the clipboard. */
import { guardFormula, unguardFormula } from '@shared/cell-text'

export type Table = string[][]

const quotedCell = /"((?:[^"]|"")*)"(?=\t|\n|$)/y
const plainCell = /[^\t\n]*/y

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at
  return pattern.exec(text)
}

/**
 * This is not quite TSV, so a CSV parser misreads it: a sheet quotes a cell only if it must, and leaves
 * `"Atlas" lamp` or `"Atlas"` as they are.
 */
function cellAt(text: string, at: number): { value: string; length: number } {
  const [whole, inner] = matchAt(quotedCell, text, at) ?? []
  if (whole && inner && /[\t\n"]/.test(inner))
    return { value: inner.replaceAll('""', '"'), length: whole.length }
  const value = matchAt(plainCell, text, at)?.[0] ?? ''
  return { value, length: value.length }
}

export function readTable(copied: string): Table {
  // Excel ends the last row too.
  const text = copied.replace(/\r\n?/g, '\n').replace(/\n$/, '')
  const table: Table = []
  let row: string[] = []
  for (let at = 0; at <= text.length; at++) {
    const { value, length } = cellAt(text, at)
    row.push(unguardFormula(value))
    at += length
    if (text[at] === '\t') continue
    table.push(row)
    row = []
  }
  return table
}

const quoted = (cell: string): string => (/[\t\n]|^"/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)

export function writeTable(table: Table): string {
  const lines = table.map((row) => row.map((cell) => quoted(guardFormula(cell))).join('\t'))
  // An empty last line needs its ending to be seen at all.
  return lines.join('\n') + (lines.at(-1) === '' ? '\n' : '')
}

const toHtml = (text: string): string =>
  text
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replaceAll('\n', '<br style="mso-data-placement:same-cell">')

/** Plain text cannot say that `0042` or a barcode is no number. A sheet prefers this, where it can. */
export function writeHtmlTable(table: Table, isTextColumn: boolean[]): string {
  const asText = ` style="mso-number-format:'\\@'" sdnum="1033;0;@"`
  const rows = table.map((row) =>
    row
      .map((cell, column) => `<td${isTextColumn[column] ? asText : ''}>${toHtml(guardFormula(cell))}</td>`)
      .join(''),
  )
  return `<meta charset="utf-8"><table>${rows.map((cells) => `<tr>${cells}</tr>`).join('')}</table>`
}
