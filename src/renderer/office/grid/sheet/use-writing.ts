import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import type { ListQuery } from '@renderer/api/list-query'
import { describeError } from '../../ui/describe-error'
import { useToast } from '../../ui/use-toast'
import { type CellRange, heightOf, type Point } from '../cell-range'
import { type GridColumn, type Listed, mayEdit } from '../columns'
import type { GridState } from '../use-grid'
import { indexesFrom } from '../use-rows'
import type { Choice } from './cell-edit'
import { loadChoices } from './choices'
import type { DraftStore } from './draft-store'
import {
  type Drafts,
  type EditedColumn,
  type Entry,
  listDrafts,
  type RowPlace,
  withEntries,
  withRevised,
} from './drafts'
import { loadedItems, readItems } from './range-items'
import { sourceRowOf } from './ranges'

export type Writing<Item extends Listed, Query extends ListQuery> = ReturnType<typeof useWriting<Item, Query>>

export const isEditable = <Item>(
  column: GridColumn<Item>,
  item: Item,
): column is GridColumn<Item> & EditedColumn<Item> => mayEdit(column, item)

/** Reads the entries, once the names that their columns choose from are at hand. */
async function entering<Item extends Listed>(entries: Entry<Item>[]) {
  const choices = new Map<EditedColumn<Item>, Choice[]>()
  const failures = new Map<string, string>()
  for (const column of new Set(entries.map((entry) => entry.column))) {
    try {
      choices.set(column, await loadChoices(column.edit))
    } catch (error) {
      failures.set(column.id, describeError(error))
    }
  }
  // What was typed is kept, and is read again at the next save.
  const unread = entries.flatMap(({ item, column }) =>
    failures.has(column.id) ? { id: item.id, columnId: column.id } : [],
  )
  return (drafts: Drafts<Item>): Drafts<Item> => {
    const next = withEntries(drafts, entries, (column) => choices.get(column) ?? [])
    if (unread.length === 0) return next
    return withRevised(next, unread, (cell) =>
      cell.patch ? cell : { ...cell, problem: failures.get(cell.column.id) },
    )
  }
}

/** Every way of putting text into cells. Each is one step of undo, and they take effect in the order asked. */
export function useWriting<Item extends Listed, Query extends ListQuery>(
  grid: GridState<Item, Query>,
  store: DraftStore<Item>,
) {
  const { t } = useTranslation('sheet')
  const toast = useToast()
  const queue = useRef<Promise<unknown>>(Promise.resolve())
  const [readsPending, setReadsPending] = useState(0)
  const [turnsPending, setTurnsPending] = useState(0)
  const columns: GridColumn<Item>[] = grid.columns.shown
  const placeOf = (row: number): RowPlace => ({
    search: window.location.search,
    queryHash: grid.queryHash,
    row,
  })

  function inTurn(work: () => Promise<void> | void): Promise<unknown> {
    setTurnsPending((count) => count + 1)
    queue.current = queue.current
      .then(work)
      .catch(toast.failure)
      .finally(() => setTurnsPending((count) => count - 1))
    return queue.current
  }

  async function enter(entries: Entry<Item>[]): Promise<void> {
    const drafts = (await entering(entries))(store.read())
    if (drafts.size > limits.selectionMax) toast.failure(t('tooManyRows', { max: limits.selectionMax }))
    else store.step(drafts)
  }

  function fits(range: CellRange): boolean {
    if (heightOf(range) <= limits.selectionMax) return true
    toast.failure(t('tooManyRows', { max: limits.selectionMax }))
    return false
  }

  async function itemsIn(range: CellRange): Promise<Item[]> {
    const loaded = loadedItems(grid, range)
    if (loaded) return loaded
    setReadsPending((count) => count + 1)
    return readItems(grid, range).finally(() => setReadsPending((count) => count - 1))
  }

  /** A cell as it is on screen, unsaved edits and all. */
  function textOf(item: Item | undefined, position: number): string {
    const column = columns[position]
    if (!item || !column) return ''
    const row = store.read().get(item.id)
    const draft = row?.cells.get(column.id)
    return draft?.problem ? draft.text : (column.text?.({ ...item, ...row?.patch }) ?? '')
  }

  /** `textAt` is also given the range's rows. A cell for which it has no text is left alone. */
  function write(range: CellRange, textAt: (point: Point, items: Item[]) => string | undefined): void {
    if (!fits(range)) return
    const { search, queryHash } = placeOf(range.top)
    void inTurn(async () => {
      const items = await itemsIn(range)
      const entries: Entry<Item>[] = []
      let lockedCount = 0
      for (const [offset, item] of items.entries()) {
        const row = range.top + offset
        for (const position of indexesFrom(range.first, range.last)) {
          const column = columns[position]
          const text = textAt({ row, column: position }, items)
          if (!column || text === undefined) continue
          if (isEditable(column, item))
            entries.push({ item, place: { search, queryHash, row }, column, text })
          else if (text !== textOf(item, position)) lockedCount++
        }
      }
      await enter(entries)
      if (lockedCount > 0) toast.failure(t('locked', { count: lockedCount }))
    })
  }

  return {
    isReading: readsPending > 0,
    /** Text is on its way into cells, and is no draft yet. */
    isWriting: turnsPending > 0,
    inTurn,
    fits,
    itemsIn,
    textOf,
    write,

    /** Goes by the record, wherever the list has moved it since typing began. */
    writeOne(item: Item, row: number, column: EditedColumn<Item>, textNow: () => string): void {
      const place = placeOf(row)
      void inTurn(() => enter([{ item, place, column, text: textNow() }]))
    },

    /** Repeats the rows of `source` over the rest of `range`. */
    fill(source: CellRange, range: CellRange): void {
      write(range, ({ row, column }, items) => {
        const from = sourceRowOf(row, source)
        return from === row ? undefined : textOf(items[from - range.top], column)
      })
    },

    /** What was wrong may be right by now: a category has been added, or a SKU freed. */
    rereadProblems: () =>
      inTurn(async () => {
        const wrong = listDrafts(store.read()).filter(({ cell }) => cell.problem)
        const entries = wrong.map(({ row: { item, place }, cell: { column, text } }) => ({
          item,
          place,
          column,
          text,
        }))
        store.amend((await entering(entries))(store.read()))
      }),
  }
}
