/** How the rows of a list have moved between two readings, of which only some pages are known. */

export interface Reading<Item> {
  total: number
  /** By row index, in order. */
  rows: ReadonlyMap<number, Item>
  indexes: ReadonlyMap<string, number>
}

export interface Shift {
  /** Whether someone else caused it. */
  isNews: boolean
  /** Where a row is now. For one that has gone, the row that took its place. */
  indexNow: (indexBefore: number) => number
  /** Ids that are known to have joined the list, and to have left it. */
  arrived: string[]
  left: string[]
}

type Row = { id: string }
type Move = { from: number; to: number }

export const noShift: Shift = { isNews: false, indexNow: (index) => index, arrived: [], left: [] }

/** Pages read at different moments can hold the same record. Only its first place counts. */
export function readingOf<Item extends Row>(total: number, placed: [number, Item][]): Reading<Item> {
  const rows = new Map<number, Item>()
  const indexes = new Map<string, number>()
  for (const [index, item] of placed) {
    if (indexes.has(item.id)) continue
    rows.set(index, item)
    indexes.set(item.id, index)
  }
  return { total, rows, indexes }
}

/** The rows that kept a neighbour. One that was sorted to another place says nothing of those around it. */
function steadyMoves(before: Reading<Row>, after: Reading<Row>): Move[] {
  const moves = [...before.indexes].flatMap(([id, from]) => {
    const to = after.indexes.get(id)
    return to === undefined ? [] : [{ from, to }]
  })
  const steady = moves.filter(({ to }, at) => moves[at - 1]?.to === to - 1 || moves[at + 1]?.to === to + 1)
  return steady.length > 0 ? steady : moves
}

/** Supposes that a row has moved as far as the nearest steady one, or by `guess` if there is none. */
function placeAmong(moves: Move[], guess: number): (index: number) => number {
  return (index) => {
    let nearest: Move | undefined
    for (const move of moves) {
      if (!nearest || Math.abs(move.from - index) < Math.abs(nearest.from - index)) nearest = move
    }
    return Math.max(0, index + (nearest ? nearest.to - nearest.from : guess))
  }
}

/** The rows of `one` that `other` lacks, though it knows the place where they would be. */
function missingFrom(other: Reading<Row>, one: Reading<Row>, guess: number): string[] {
  const placeOf = placeAmong(steadyMoves(one, other), guess)
  const isKnown = (index: number): boolean => index < 0 || index >= other.total || other.rows.has(index)
  const isMissing = ([id, index]: [string, number]): boolean => {
    if (other.indexes.has(id)) return false
    const place = placeOf(index)
    return isKnown(place - 1) && isKnown(place + 1)
  }
  return [...one.indexes].filter(isMissing).map(([id]) => id)
}

export function shiftBetween(
  before: Reading<Row>,
  after: Reading<Row>,
  { isNews, isNewestFirst }: { isNews: boolean; isNewestFirst: boolean },
): Shift {
  // So many rows may arrive at once that none of the known ones is still in the pages that are read.
  const guess = isNewestFirst ? Math.max(0, after.total - before.total) : 0
  const placeOf = placeAmong(steadyMoves(before, after), guess)

  function indexNow(index: number): number {
    if (index < 0) return index
    // Someone who sends a row elsewhere in the list wants to go on with the next one.
    const id = isNews ? before.rows.get(index)?.id : undefined
    return after.indexes.get(id ?? '') ?? placeOf(index)
  }
  return {
    isNews,
    indexNow,
    arrived: missingFrom(before, after, -guess),
    left: missingFrom(after, before, guess),
  }
}
