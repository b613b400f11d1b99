/** Other shops keep a regular price and a sale beside it. Here the price is what the shopper pays. */
import { textOf } from '../../sheets/cells'
import { possibleDays } from '../../sheets/read-days'
import { readCellNumber } from '../../sheets/read-numbers'
import type { ColumnKey, Entry } from './dialects/dialect'
import { type Reader, readAmountOrZero } from './field-readers'
import type { ProductValues } from './product-file'

export type ReadCell = <Value>(key: ColumnKey, reader: Reader<Value>) => Value | undefined

const readPercent: Reader<number> = (cell, { numbers, remarks }) =>
  readCellNumber(typeof cell === 'string' ? cell.replace(/[%٪]/, '') : cell, numbers, remarks)

/** `01/02/2026` need not be settled if both of its readings give the same answer. */
function dayThat(holds: (day: string) => boolean): Reader<boolean> {
  return (cell, { remarks }) => {
    const value = textOf(cell)
    if (value.startsWith('0000-')) return true
    const [answer, ...others] = new Set(possibleDays(cell).map(holds))
    return answer === undefined || others.length > 0 ? remarks.fail('unclear-day', { value }) : answer
  }
}

function salePriceOf(regular: number | undefined, read: ReadCell): number | undefined {
  // A zero stands for no sale.
  const given = read('salePrice', readAmountOrZero) || undefined
  if (given !== undefined || regular === undefined) return given
  const amount = read('discountAmount', readAmountOrZero)
  if (amount) return regular - amount
  const percent = read('discountPercent', readPercent)
  return percent ? regular - Math.round((regular * percent) / 100) : undefined
}

export function applySale(
  values: Partial<ProductValues>,
  { cells }: Entry,
  read: ReadCell,
  today: string,
): void {
  const regular = values.priceCentimes
  const sale = salePriceOf(regular, read)
  if (sale === undefined) return

  const hasStarted =
    read(
      'saleFrom',
      dayThat((day) => day <= today),
    ) ?? true
  const isStillOn =
    read(
      'saleTo',
      dayThat((day) => day >= today),
    ) ?? true
  const key =
    (['salePrice', 'discountAmount', 'discountPercent'] as const).find((one) => cells[one]) ?? 'price'
  if (!hasStarted || !isStillOn) {
    if (regular !== undefined) values.compareAtCentimes ??= null
    read(key, (_, { remarks }) => remarks.warn('sale-not-on'))
  } else if (sale <= 0 || (regular !== undefined && sale > regular)) {
    read(key, (cell, { remarks }) => remarks.fail('impossible-sale', { value: textOf(cell) }))
  } else {
    values.priceCentimes = sale
    if (regular !== undefined && sale < regular) values.compareAtCentimes = regular
  }
}
