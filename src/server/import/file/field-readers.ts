/** A cell that is not blank, to a value within the shop's limits. A reader that gives nothing has said why. */
import { unguardFormula } from '@shared/cell-text'
import { limits } from '@shared/limits'
import { toDirhams } from '@shared/money'
import type { Dialect } from '@shared/product-files'
import { fold } from '@shared/text'
import { isVatRate } from '@shared/vat'
import { type Cell, textOf } from '../../sheets/cells'
import type { Remarks } from '../../sheets/problems'
import { type NumberStyle, readCellCentimes, readCellNumber } from '../../sheets/read-numbers'
import { readCellCode, readCellText, toOneLine } from '../../sheets/read-text'
import { colorWords, statusWords } from './known-words'
import { toPlainText } from './plain-text'

export interface Reading {
  dialect: Dialect
  numbers: NumberStyle
  remarks: Remarks
}

export type Reader<Value> = (cell: Cell, reading: Reading) => Value | undefined

/** Staff cannot mend what another shop's software wrote, so more of it is let through with a warning. */
const isFromOtherShop = ({ dialect }: Reading): boolean => dialect !== 'own' && dialect !== 'hanout'

const readProse: Reader<string> = (cell, { dialect, remarks }) => {
  const text = readCellText(cell, remarks)
  return text === undefined || dialect === 'hanout' ? text : toPlainText(text)
}

export const readTitle: Reader<string> = (cell, reading) => {
  const text = readProse(cell, reading)
  if (text === undefined) return undefined
  const value = toOneLine(text)
  const { min, max } = limits.title
  return value.length < min || value.length > max
    ? reading.remarks.fail('length', { value, min, max })
    : value
}

export const readDescription: Reader<string> = (cell, reading) => {
  const text = readProse(cell, reading)
  const { min, max } = limits.description
  if (!text) return undefined
  if (text.length < min) return reading.remarks.warn('short-description', { value: text, min })
  if (text.length <= max) return text
  reading.remarks.warn('long-description', { max })
  return `${text.slice(0, max - 1).replace(/\s+\S{0,30}$|[\ud800-\udbff]$/, '')}…`
}

export const readCode: Reader<string> = (cell, { remarks }) => {
  const value = readCellCode(cell, remarks)
  const max = limits.codeMax
  return value && value.length > max ? remarks.fail('length', { value, min: 1, max }) : value
}

export const readBarcode: Reader<string> = (cell, reading) => {
  const code = readCode(cell, reading)
  // As a number format leaves it: `6 111 234 567 895,00`.
  const [, digits] = /^(\d{8,}|\d{1,3}(?:[ ,.]\d{3}){2,})(?:[.,]00?)?$/.exec(code ?? '') ?? []
  const value = digits?.replace(/\D/g, '') ?? code
  if (/^\d{6}0{6,}$/.test(value ?? '')) reading.remarks.warn('round-barcode', { value: textOf(cell) })
  return value
}

function amountFrom(min: number): Reader<number> {
  const max = limits.priceMaxCentimes
  return (cell, { numbers, remarks }) => {
    const centimes = readCellCentimes(cell, numbers, remarks)
    if (centimes === undefined || (centimes >= min && centimes <= max)) return centimes
    return remarks.fail('out-of-range', { value: textOf(cell), min: toDirhams(min), max: toDirhams(max) })
  }
}
export const readPrice = amountFrom(1)
export const readAmountOrZero = amountFrom(0)

export const readVatRate: Reader<number> = (cell, { numbers, remarks }) => {
  const number = readCellNumber(
    typeof cell === 'string' ? cell.replace(/\s*[%٪]\s*/, '') : cell,
    numbers,
    remarks,
  )
  if (number === undefined) return undefined
  // A cell that shows 20% holds 0.2.
  const rate = number < 1 ? Number((number * 100).toFixed(2)) : number
  return isVatRate(rate)
    ? rate
    : remarks.fail('out-of-range', { value: textOf(cell), min: 0, max: limits.vatRateMax })
}

export const readQuantity: Reader<number> = (cell, reading) => {
  const { numbers, remarks } = reading
  const count = readCellNumber(cell, numbers, remarks)
  if (count === undefined) return undefined
  const value = textOf(cell)
  const max = limits.quantityMax
  if (Math.abs(count - Math.round(count)) > 1e-9) return remarks.fail('not-whole', { value })
  if (count < 0 && isFromOtherShop(reading)) {
    remarks.warn('oversold', { value })
    return 0
  }
  return count < 0 || count > max
    ? remarks.fail('out-of-range', { value, min: 0, max })
    : Math.abs(Math.round(count))
}

export const readStatus = (cell: Cell, { remarks }: Reading) =>
  statusWords.get(fold(unguardFormula(textOf(cell))).replace(/[.,]0+$/, '')) ??
  remarks.fail('unknown-status', { value: textOf(cell) })

export const readName: Reader<string> = (cell, reading) => {
  const text = readProse(cell, reading)
  if (text === undefined) return undefined
  const value = toOneLine(text)
  const { min, max } = limits.taxonomyName
  if (value.length >= min && value.length <= max) return value
  if (!isFromOtherShop(reading)) return reading.remarks.fail('length', { value, min, max })
  return reading.remarks.warn('name-left-out', { value, min, max })
}

function listOf(
  separator: (reading: Reading) => RegExp,
  readItem: Reader<string>,
  max: number,
): Reader<string[]> {
  return (cell, reading) => {
    const parts = textOf(cell).split(separator(reading))
    const items = parts.flatMap((part) => (part.trim() && readItem(part.trim(), reading)) || [])
    const distinct = [...new Set(items)]
    if (distinct.length > max) reading.remarks.warn('list-cut', { max })
    return distinct.length > 0 ? distinct.slice(0, max) : undefined
  }
}

const anySeparator = /[|,;،\n]/

export const readSubCategories = listOf(
  ({ dialect }) => (dialect === 'own' ? anySeparator : /[|\n]/),
  readName,
  limits.subCategoriesMax,
)

const readColor: Reader<string> = (cell, { remarks }) => {
  const value = textOf(cell)
  if (/^#[\da-f]{6}$/i.test(value)) return value.toLowerCase()
  return colorWords.get(fold(value)) ?? remarks.warn('unknown-color', { value })
}
export const readColors = listOf(() => anySeparator, readColor, limits.colorsMax)

const readAddress: Reader<string> = (cell, { remarks }) => {
  const value = textOf(cell)
  return /^https?:\/\/\S/i.test(value) ? value : remarks.warn('not-an-address', { value })
}
// An address can hold commas of its own.
export const readPictures = listOf(() => /[|\n]|[,; ]\s*(?=https?:\/\/)/i, readAddress, limits.picturesMax)
