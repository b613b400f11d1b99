import { unguardFormula } from '@shared/cell-text'
import { toCentimes } from '@shared/money'
import { type DecimalMark, readingsInDoubt, readNumber, readNumberWith } from '@shared/numbers'
import { type Cell, textOf } from './cells'
import type { Remarks } from './problems'

/** How a column settles `1,800`. */
export interface NumberStyle {
  /** What its other numbers use as their decimal mark, if they agree. */
  seen?: DecimalMark
  /** What the user said. */
  chosen?: DecimalMark
}

// Nearly every cell is like this, and needs no second look.
const plainNumber = /^\d+(?:[.,]\d\d?)?$/
const withExponent = /^\d(?:[.,]\d+)?E[-+]\d\d$/i

export function decimalMarkIn(cells: Cell[]): DecimalMark | undefined {
  const marks = new Set<DecimalMark>()
  for (const cell of cells) {
    if (typeof cell !== 'string' || !/[.,٫]/.test(cell)) continue
    const isPlain = plainNumber.test(cell)
    const fits = (mark: DecimalMark): boolean =>
      isPlain ? cell.includes(mark) : readNumberWith(cell, mark) !== null
    const fitsPoint = fits('.')
    if (fitsPoint !== fits(',')) marks.add(fitsPoint ? '.' : ',')
  }
  return marks.size === 1 ? [...marks][0] : undefined
}

const otherCurrency = /[$€£]|\b(?:usd|eur|euros?|gbp)\b/i

/**
 * Among prices such as `149.90`, `1,800` is 1800. Among `149,90` it stays in doubt: three decimals are as
 * unlikely there as a comma between thousands.
 */
export function readCellNumber(cell: Cell, style: NumberStyle, remarks: Remarks): number | undefined {
  if (typeof cell === 'number') return cell
  const value = unguardFormula(textOf(cell))
  if (plainNumber.test(value) || withExponent.test(value)) return Number(value.replace(',', '.'))
  if (typeof cell === 'object') return remarks.fail('date', { value })

  const number = readNumber(value.replace(/^="(.*)"$/, '$1'), style.chosen)
  if (number !== null) return number
  const doubt = readingsInDoubt(value)
  if (!doubt) return remarks.fail(otherCurrency.test(value) ? 'other-currency' : 'not-a-number', { value })
  const { small, large } = doubt
  if (style.seen && readNumberWith(value, style.seen) === large) return large
  return remarks.fail('ambiguous-number', { value, small, large })
}

export function readCellCentimes(cell: Cell, style: NumberStyle, remarks: Remarks): number | undefined {
  const dirhams = readCellNumber(cell, style, remarks)
  if (dirhams === undefined) return undefined
  if (!Number.isSafeInteger(toCentimes(dirhams))) return remarks.fail('not-a-number', { value: textOf(cell) })
  if (Math.abs(dirhams * 100 - toCentimes(dirhams)) < 1e-4) return toCentimes(dirhams)
  // Through 15 digits, so that 1.005 rounds up as a spreadsheet shows it.
  const centimes = Math.round(Number((dirhams * 100).toPrecision(15)))
  remarks.warn('rounded', { value: textOf(cell), rounded: (centimes / 100).toFixed(2) })
  return centimes
}
