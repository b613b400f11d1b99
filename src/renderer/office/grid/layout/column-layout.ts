/** What a person has changed about a grid's columns. A column that it does not name keeps its defaults. */
export interface ColumnLayout {
  order: string[]
  shown: Record<string, boolean>
  widths: Record<string, number>
  pinned: string[]
}

export const defaultLayout: ColumnLayout = { order: [], shown: {}, widths: {}, pinned: [] }

export const columnWidth = { min: 56, max: 800 }

interface Arrangeable {
  id: string
  width: number
  grow?: number
  isExtra?: boolean
}

export type Arranged<Column> = Column & { isShown: boolean; isPinned: boolean }

const fitWidth = (width: number): number =>
  Math.round(Math.min(Math.max(width, columnWidth.min), columnWidth.max))

/** Every column, hidden ones too, in the layout's order with the pinned ones first. */
export function arrange<Column extends Arrangeable>(
  columns: Column[],
  { order, shown, widths, pinned }: ColumnLayout,
): Arranged<Column>[] {
  const rankOf = ({ id }: Column): number => (order.includes(id) ? order.indexOf(id) : order.length)
  const isShown = ({ id, isExtra }: Column): boolean => shown[id] ?? !isExtra
  // A layout may show only columns that this role or server lacks.
  const fallback = columns.some(isShown) ? undefined : columns[0]
  return columns
    .map((column) => {
      const width = widths[column.id]
      return {
        ...column,
        ...(width !== undefined && { width: fitWidth(width), grow: undefined }),
        isShown: isShown(column) || column === fallback,
        isPinned: pinned.includes(column.id),
      }
    })
    .toSorted((a, b) => Number(b.isPinned) - Number(a.isPinned) || rankOf(a) - rankOf(b))
}

export const withShown = (layout: ColumnLayout, id: string, isShown: boolean): ColumnLayout => ({
  ...layout,
  shown: { ...layout.shown, [id]: isShown },
})

/** Without a width, the column takes its usual one again. */
export function withWidth(layout: ColumnLayout, id: string, width: number | undefined): ColumnLayout {
  const { [id]: _, ...others } = layout.widths
  return { ...layout, widths: width === undefined ? others : { ...others, [id]: fitWidth(width) } }
}

export function withPinned(layout: ColumnLayout, id: string, isPinned: boolean): ColumnLayout {
  const others = layout.pinned.filter((other) => other !== id)
  return { ...layout, pinned: isPinned ? [...others, id] : others }
}

/** Puts a column where another is. Moving it among the pinned ones pins it, and moving it out frees it. */
export function withMoved(
  layout: ColumnLayout,
  arranged: { id: string }[],
  id: string,
  targetId: string,
): ColumnLayout {
  const ids = arranged.map((column) => column.id)
  const order = ids.filter((other) => other !== id).toSpliced(ids.indexOf(targetId), 0, id)
  return withPinned({ ...layout, order }, id, layout.pinned.includes(targetId))
}

const isText = (value: unknown): value is string => typeof value === 'string'
const textsIn = (value: unknown): string[] => (Array.isArray(value) ? value.filter(isText) : [])

function entriesOfType<Value>(value: unknown, type: 'boolean' | 'number'): Record<string, Value> {
  const entries = Object.entries(value ?? {}).filter(([, entry]) => typeof entry === type)
  return Object.fromEntries(entries) as Record<string, Value>
}

/** Keeps what is well formed in a stored layout. Zod would add to the time that the first list takes to show. */
export function readLayout(stored: unknown): ColumnLayout {
  const { order, shown, widths, pinned } = (stored ?? {}) as Record<string, unknown>
  return {
    order: textsIn(order),
    shown: entriesOfType(shown, 'boolean'),
    widths: entriesOfType(widths, 'number'),
    pinned: textsIn(pinned),
  }
}
