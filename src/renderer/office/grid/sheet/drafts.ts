/** Unsaved edits, by record and column. They never change in place, so an old one is a step to go back to. */
import type { Listed } from '../columns'
import type { CellEdit, Choice } from './cell-edit'

export interface EditedColumn<Item> {
  id: string
  title: string
  text?: (item: Item) => string
  edit: CellEdit<Item>
}

/** Where a row was when it was edited, to go back there from another search or sort. */
export interface RowPlace {
  search: string
  queryHash: string
  row: number
}

export interface CellDraft<Item> {
  column: EditedColumn<Item>
  /** As typed or pasted. */
  text: string
  /** The row as the person saw it when they first changed this cell. */
  seen: Item
  /** Absent when the text could not be read. */
  patch?: Partial<Item>
  problem?: string
}

export interface RowDraft<Item> {
  item: Item
  place: RowPlace
  cells: ReadonlyMap<string, CellDraft<Item>>
  /** Lay it over the stored row to see the row as it would be saved. */
  patch: Partial<Item>
}

export type Drafts<Item> = ReadonlyMap<string, RowDraft<Item>>

export interface Entry<Item> {
  item: Item
  place: RowPlace
  column: EditedColumn<Item>
  text: string
}

export interface CellKey {
  id: string
  columnId: string
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

function rowDraft<Item>(item: Item, place: RowPlace, cells: Map<string, CellDraft<Item>>): RowDraft<Item> {
  const readable = [...cells.values()].filter((cell) => cell.patch)
  const cleared = readable.map(({ column }) => column.edit.clears)
  const patch: Partial<Item> = Object.assign({}, ...cleared, ...readable.map((cell) => cell.patch))
  return { item, place, cells, patch }
}

/** Judges every readable cell afresh, since a change to one may have mended or broken another. */
function checked<Item>(row: RowDraft<Item>): RowDraft<Item> {
  const edited = { ...row.item, ...row.patch }
  const cells = new Map(row.cells)
  for (const [columnId, cell] of cells) {
    const problem = cell.patch ? cell.column.edit.check?.(edited) : cell.problem
    if (problem !== cell.problem) cells.set(columnId, { ...cell, problem })
  }
  return { ...row, cells }
}

/** Undefined when the text changes nothing. */
function cellDraft<Item>({ item, column, text }: Entry<Item>, seen: Item, choices: Choice[]) {
  if (text === column.text?.(item)) return undefined
  const { field, read } = column.edit
  const reading = read(text.trim(), choices)
  if ('problem' in reading) return { column, text, seen, problem: reading.problem }
  if (isSame(reading.value, item[field])) return undefined
  return { column, text, seen, patch: { [field]: reading.value, ...reading.shown } as Partial<Item> }
}

export function withEntries<Item extends Listed>(
  drafts: Drafts<Item>,
  entries: Entry<Item>[],
  choicesOf: (column: EditedColumn<Item>) => Choice[],
): Drafts<Item> {
  const next = new Map(drafts)
  let hasChanged = false
  for (const entry of entries) {
    const { item, place, column } = entry
    const cells = new Map(next.get(item.id)?.cells)
    const before = cells.get(column.id)
    const after = cellDraft(entry, before?.seen ?? item, choicesOf(column))
    if (!before && !after) continue
    hasChanged = true
    if (after) cells.set(column.id, after)
    else cells.delete(column.id)
    if (cells.size === 0) next.delete(item.id)
    else next.set(item.id, checked(rowDraft(item, place, cells)))
  }
  return hasChanged ? next : drafts
}

/** Changes the named cells. One for which `revise` gives nothing is dropped. */
export function withRevised<Item, Key extends CellKey>(
  drafts: Drafts<Item>,
  keys: Key[],
  revise: (cell: CellDraft<Item>, key: Key) => CellDraft<Item> | undefined,
): Drafts<Item> {
  const next = new Map(drafts)
  for (const key of keys) {
    const row = next.get(key.id)
    const before = row?.cells.get(key.columnId)
    if (!row || !before) continue
    const cells = new Map(row.cells)
    const after = revise(before, key)
    if (after) cells.set(key.columnId, after)
    else cells.delete(key.columnId)
    if (cells.size === 0) next.delete(key.id)
    else next.set(key.id, rowDraft(row.item, row.place, cells))
  }
  return next
}

export const without = <Item>(drafts: Drafts<Item>, keys: CellKey[]): Drafts<Item> =>
  withRevised(drafts, keys, () => undefined)

export interface ListedDraft<Item> extends CellKey {
  row: RowDraft<Item>
  cell: CellDraft<Item>
}

export const listDrafts = <Item>(drafts: Drafts<Item>): ListedDraft<Item>[] =>
  [...drafts].flatMap(([id, row]) => [...row.cells].map(([columnId, cell]) => ({ id, columnId, row, cell })))

/** Takes away what has been saved. A cell that was edited again meanwhile stays, and now starts from the saved value. */
export const withoutSaved = <Item>(drafts: Drafts<Item>, saved: ListedDraft<Item>[]): Drafts<Item> =>
  withRevised(drafts, saved, (cell, { cell: sent }) =>
    cell.patch === sent.patch ? undefined : { ...cell, seen: { ...cell.seen, ...sent.patch } },
  )

/** For each row, the edited fields and the values that the person saw in them. */
export function toChanges<Item>(drafts: Drafts<Item>) {
  return [...drafts].map(([id, { item, cells }]) => {
    const set: Partial<Item> = {}
    const seen: Partial<Item> = {}
    for (const cell of cells.values()) {
      const { field } = cell.column.edit
      set[field] = cell.patch?.[field]
      seen[field] = cell.seen[field]
    }
    return { id, item, set, seen }
  })
}
