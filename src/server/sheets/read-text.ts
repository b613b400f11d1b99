import { isScientific, unguardFormula } from '@shared/cell-text'
import { toLatinDigits } from '@shared/text'
import { type Cell, textOf } from './cells'
import type { Remarks } from './problems'

const errorValue = /^#(?:N\/A|REF!|DIV\/0!|VAL(?:UE|EUR)!|NAME\?|NOM\?|NUM!|NOMBRE!|NULL?!|#{3,})$/

/** Whether the spreadsheet itself failed on this cell. */
export function checkCell(cell: Cell, remarks: Remarks): boolean {
  const value = textOf(cell)
  if (typeof cell === 'object' && cell.kind === 'uncomputed') remarks.fail('uncomputed')
  else if ((typeof cell === 'object' && cell.kind === 'error') || errorValue.test(value))
    remarks.fail('error-value', { value })
  else return true
  return false
}

// Saving in a code page turns the letters that it lacks into question marks.
const lostLetters = /\uFFFD|^\?{2,}(?:\s|$)|\?{2,} \?{2,}/
// UTF-8 that was once read as a Windows code page: `Ã©` for `é`.
const garbled = /Ã[\u00a0-\u00bf]|[ØÙ][\u00a1-\u00bf„…†ˆŠ]|â€[™œ“]|ط[§¨©±¹]/

// oxlint-disable-next-line no-control-regex -- Text that was copied from a terminal brings these along.
const terminalColors = /\u001b\[[\d;]*m/g

// Most cells are like this, and have nothing to be mended or doubted.
const plainText = /^[\w ,./-]*$/

/** Keeps line breaks. */
export function readCellText(cell: Cell, remarks: Remarks): string | undefined {
  const value = unguardFormula(textOf(cell))
  if (typeof cell === 'object') return remarks.fail('date', { value })
  if (plainText.test(value)) return value.trim()
  if (lostLetters.test(value)) return remarks.fail('lost-letters', { value })
  if (garbled.test(value)) return remarks.fail('garbled', { value })
  return value
    .replace(terminalColors, '')
    .normalize()
    .replace(/\r\n?|\v/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\u200b\ufeff]/gu, '')
    .trim()
}

export const toOneLine = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, ' ').trim()

/** A SKU, barcode or phone number, whose every digit counts. */
export function readCellCode(cell: Cell, remarks: Remarks): string | undefined {
  const text = readCellText(cell, remarks)
  if (text === undefined) return undefined
  // Exports protect a code's zeros as `="0042"` or `'0042`.
  const value = toOneLine(toLatinDigits(text).replace(/\p{Cf}/gu, '')).replace(/^="(.*)"$|^'(?=\d+$)/, '$1')
  const isCut = typeof cell === 'number' ? cell >= 1e15 : isScientific(value)
  return isCut ? remarks.fail('lost-digits', { value }) : value
}
