import { ApiError } from '../api-error'
import type { RowOutcome, SavedRows } from '../editor'
import type { Selection } from '../list-query'
import { type Listed, select, type Source } from './listing'

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

/**
 * The fields that the person changed and the server does not hold yet. The server cannot see a concurrent edit,
 * so `now`, read just before, is compared with what the person saw.
 */
export function changesTo<Fields extends object>(
  now: Fields & Listed,
  fields: Partial<Fields>,
  seen: Fields,
): Partial<Fields> {
  const names = (Object.keys(fields) as (keyof Fields & string)[]).filter(
    (name) => !isSame(fields[name], seen[name]) && !isSame(fields[name], now[name]),
  )
  const conflicts = names
    .filter((name) => !isSame(seen[name], now[name]))
    .map((field) => ({ id: now.id, field, was: seen[field], now: now[field] }))
  if (conflicts.length > 0) throw new ApiError('conflict', 'The record has changed', {}, [], conflicts)
  return Object.fromEntries(names.map((name) => [name, fields[name]])) as Partial<Fields>
}

export const isEmpty = (changes: object): boolean => Object.keys(changes).length === 0

async function rowsIn<Item extends Listed>(source: Source<Item>, selection: Selection): Promise<Item[]> {
  const isPicked = 'ids' in selection
  const rows = isPicked
    ? (await source.all()).filter(({ id }) => selection.ids.includes(id))
    : (await select(source, selection.query)).filter(({ id }) => !selection.except.includes(id))
  if (rows.length !== (isPicked ? selection.ids.length : selection.count)) {
    throw new ApiError('selection-changed', 'The list is no longer as it was')
  }
  return rows
}

/** A bulk change, one call a row. `act` gives false for a row that needed no change. */
export async function rowByRow<Item extends Listed>(
  source: Source<Item>,
  selection: Selection,
  labelOf: (item: Item) => string,
  act: (item: Item) => Promise<boolean | void>,
): Promise<SavedRows> {
  const rows: RowOutcome[] = []
  /** Once the connection or the session is lost, the other rows would only fail the same way. */
  let obstacle: ApiError | undefined
  for (const item of await rowsIn(source, selection)) {
    const row = { id: item.id, label: labelOf(item) }
    try {
      if (obstacle) throw obstacle
      rows.push({ ...row, outcome: (await act(item)) === false ? 'unchanged' : 'done' })
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
      if (error.isConnectionLost || error.code === 'signed-out') obstacle = error
      rows.push({ ...row, outcome: 'failed', error })
    }
  }
  return { changed: rows.filter(({ outcome }) => outcome === 'done').length, rows }
}

/** Deleting one record, and a selection of them. */
export function removerOf<Item extends Listed>(
  source: Source<Item>,
  labelOf: (item: Item) => string,
  remove: (id: string) => Promise<void>,
) {
  return {
    remove: (id: string) => remove(id).then(() => ({})),
    removeSelection: (selection: Selection) => rowByRow(source, selection, labelOf, ({ id }) => remove(id)),
  }
}
