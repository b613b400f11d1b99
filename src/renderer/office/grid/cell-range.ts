/** A cell, by its row in the list and its place among the columns on screen. */
export interface Point {
  row: number
  column: number
}

/** Both ends are included. */
export interface CellRange {
  top: number
  bottom: number
  first: number
  last: number
}

export const rangeBetween = (a: Point, b: Point): CellRange => ({
  top: Math.min(a.row, b.row),
  bottom: Math.max(a.row, b.row),
  first: Math.min(a.column, b.column),
  last: Math.max(a.column, b.column),
})

export const heightOf = ({ top, bottom }: CellRange): number => bottom - top + 1
export const widthOf = ({ first, last }: CellRange): number => last - first + 1
