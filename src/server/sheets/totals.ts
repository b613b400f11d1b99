/** Tells the rows that add others up from records, some of which are also called Total. */
import { readNumber } from '@shared/numbers'
import { wordsOf } from '@shared/text'
import { type Cell, isBlank, type Row, textOf } from './cells'

const totalWord = /^(?:(?:grand|sub|sous)?(?:totals?|totaux)|sum|somme|(?:ال)?(?:مجموع|اجمالي))$/
const ledgerWords = new Set(
  wordsOf(
    'grand sub sous general ttc ht net dh dhs mad dirhams en in de des du of montant amount valeur value prix price ' +
      'stock articles produits items products العام الكلي الفرعي المبلغ درهم بالدرهم المخزون',
  ).split(' '),
)

const numberOf = (cell: Cell = ''): number | null =>
  typeof cell === 'number' ? cell : (readNumber(textOf(cell)) ?? readNumber(textOf(cell), '.'))

/** Whether the cell adds up its column in the rows from `start` to just before `end`. */
function isSumOf(rows: Row[], start: number, end: number, column: number): boolean {
  let rest = numberOf(rows[end]?.cells[column]) ?? 0
  if (rest <= 0 || end - start < 2) return false
  for (let at = start; at < end && rest > -0.005; at++) rest -= numberOf(rows[at]?.cells[column]) ?? 0
  return Math.abs(rest) < 0.005
}

/** The words of a row that has a label with `Total` in it, and nothing else but numbers. */
function totalLabelOf({ cells }: Row): string[] | undefined {
  const label = cells.find((cell) => !isBlank(cell))
  if (typeof label !== 'string' || !/tota|sum|somme|مجموع|جمال/i.test(label)) return undefined
  const words = wordsOf(label).split(' ')
  const others = cells.filter((cell) => !isBlank(cell)).slice(1)
  const holdsSums = others.every((cell) => typeof cell === 'object' || numberOf(cell) !== null)
  return holdsSums && words.some((word) => totalWord.test(word)) ? words : undefined
}

/** `Total (DH)` and `Sous-total Cuisine` say what they are. `Total Cuisine` has to add up, as `Total Quartz` is an oil. */
export function findTotals(rows: Row[]): Set<Row> {
  const totals = new Set<Row>()
  let start = 0
  for (const [at, row] of rows.entries()) {
    const words = totalLabelOf(row)
    if (!words) continue
    const isPlain =
      /^(?:sub|sous) ?total/.test(words.join(' ')) ||
      words.every((word) => totalWord.test(word) || ledgerWords.has(word))
    if (!isPlain && !row.cells.some((_, column) => isSumOf(rows, start, at, column))) continue
    totals.add(row)
    start = at + 1
  }
  return totals
}
