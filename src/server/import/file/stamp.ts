/**
 * Each exported row ends in a stamp: the product's id and a checksum of each cell as it was written. An import
 * applies only the cells that no longer match, so Monday's sheet does not bring back stock sold on Tuesday.
 * It lives in the row, so it survives sorting and every way of saving, and the shop has nothing to remember.
 */
import crc32 from 'crc-32'
import { readNumber } from '@shared/numbers'
import { type Cell, textOf } from '../../sheets/cells'
import { isConversionOf, isConvertible, readingsOf } from '../../sheets/conversions'
import type { SheetValue } from '../../sheets/sheet'

// Exported files outlive releases: add to the end, and never reorder.
export const stampedFields = [
  'sku',
  'barcode',
  'title',
  'description',
  'price',
  'compareAtPrice',
  'cost',
  'quantity',
  'status',
  'category',
  'subCategories',
  'brand',
  'colors',
  'pictures',
  'vatRate',
] as const
export type StampedField = (typeof stampedFields)[number]

const numberFields = new Set<StampedField>(['price', 'compareAtPrice', 'cost', 'quantity', 'vatRate'])
const emptyMark = '0'
const keptTextMark = '~'

export interface Stamp {
  id: string
  /** By `stampedFields`; '' for a column that was not exported. */
  marks: string[]
}

/** The same before and after a spreadsheet has saved the cell, in any region and format. */
function essenceOf(field: StampedField, cell: Cell): string {
  const text = textOf(cell)
  if (numberFields.has(field))
    return typeof cell === 'number' || text === '' ? text : String(readNumber(text) ?? text)
  return text
    .replace(/^'+(?:\s*(?=[=+\-@])|(?=[\t\r]))/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u202f]/g, ' ')
    .normalize()
}

const checksumOf = (text: string): string => (crc32.str(text) >>> 0).toString(36)

function markOf(field: StampedField, value: SheetValue): string {
  const essence = essenceOf(field, value ?? '')
  if (essence === '') return emptyMark
  const isAtRisk = !numberFields.has(field) && isConvertible(essence)
  // A checksum could tell that Excel has changed such a cell, but not what it was.
  return isAtRisk ? keptTextMark + Buffer.from(essence).toString('base64url') : checksumOf(essence)
}

/** `values` follow `stampedFields`, with nothing for a column that is not exported. */
export function writeStamp(id: string, values: (SheetValue | undefined)[]): string {
  const marks = stampedFields.map((field, at) => (values[at] === undefined ? '' : markOf(field, values[at])))
  const body = ['h1', id, ...marks].join('.')
  return `${body}.${checksumOf(body)}`
}

export const stampedId = (cell?: Cell): string | undefined => /^h1\.([0-9a-f]{24})\./.exec(textOf(cell))?.[1]

/** Nothing if it has been altered, as Replace All or dragging a cell down would do. */
export function readStamp(cell: Cell): Stamp | undefined {
  const parts = textOf(cell).split('.')
  const checksum = parts.pop()
  const [, id = '', ...marks] = parts
  return stampedId(cell) && checksum === checksumOf(parts.join('.')) ? { id, marks } : undefined
}

export type CellState = { is: 'edited' | 'unedited' } | { is: 'converted'; original: string }

/** `keepsText` holds for a workbook, in which a cell that is still text cannot have been converted. */
export function stateOf(stamp: Stamp, field: StampedField, cell: Cell, keepsText: boolean): CellState {
  const mark = stamp.marks[stampedFields.indexOf(field)] ?? ''
  const essence = essenceOf(field, cell)
  if (mark === (essence === '' ? emptyMark : checksumOf(essence))) return { is: 'unedited' }
  if (numberFields.has(field) && essence !== '') {
    // A number format can leave 1500 as `1,500`, which the checksum settles.
    const original = String(Math.max(...readingsOf(essence)))
    return mark === checksumOf(original) ? { is: 'converted', original } : { is: 'edited' }
  }
  if (!mark.startsWith(keptTextMark)) return { is: 'edited' }

  const original = Buffer.from(mark.slice(1), 'base64url').toString()
  if (essence === original && typeof cell === 'string') return { is: 'unedited' }
  const mayBeConverted =
    essence !== '' && !(keepsText && typeof cell === 'string' && !/^(TRUE|FALSE)$|%$/.test(cell))
  return mayBeConverted && isConversionOf(original, cell) ? { is: 'converted', original } : { is: 'edited' }
}
