import type { Conflict } from '@shared/models'
import { ApiError } from '@renderer/api/api-error'
import type { RowOutcome, SavedRows } from '@renderer/api/editor'
import type { EditableRecords } from '@renderer/api/office-api'
import { api, supports } from '../../api'
import type { Writer } from '../../record-form/record-saver'
import { type CellKey, type Drafts, toChanges } from './drafts'

interface RefusedCell extends CellKey {
  error: Error
}

export interface CellConflict extends CellKey {
  now: unknown
}

const stopsEveryRow = (error: ApiError): boolean => error.isConnectionLost || error.code === 'signed-out'

/** An existing server has no bulk edit. Rows that it refuses stay unsaved, and the others are kept. */
async function saveRowByRow<Item>(
  records: EditableRecords,
  drafts: Drafts<Item>,
  nameOf: (item: Item) => string,
): Promise<SavedRows> {
  const writer = api[records] as object as Writer<Item>
  const rows: RowOutcome[] = []
  let obstacle: ApiError | undefined
  for (const { id, item, set, seen } of toChanges(drafts)) {
    const row = { id, label: nameOf(item) }
    try {
      if (obstacle) throw obstacle
      await writer.update(id, set, { ...item, ...seen })
      rows.push({ ...row, outcome: 'done' })
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
      if (stopsEveryRow(error)) obstacle = error
      rows.push({ ...row, outcome: 'failed', error })
    }
  }
  return { changed: rows.filter(({ outcome }) => outcome === 'done').length, rows }
}

export function saveDrafts<Item>(
  records: EditableRecords,
  drafts: Drafts<Item>,
  nameOf: (item: Item) => string,
): Promise<SavedRows> {
  return supports('bulk') ? api.editMany(records, toChanges(drafts)) : saveRowByRow(records, drafts, nameOf)
}

/** The cell of this field, or all the row's edited cells when the field is none of them. */
function cellsOf<Item>(drafts: Drafts<Item>, id: string, field: unknown): CellKey[] {
  const cells = [...(drafts.get(id)?.cells.values() ?? [])]
  const named = cells.filter(({ column }) => column.edit.field === field)
  return (named.length > 0 ? named : cells).map(({ column }) => ({ id, columnId: column.id }))
}

const conflictsIn = <Item>(drafts: Drafts<Item>, conflicts: Conflict[]): CellConflict[] =>
  conflicts.flatMap(({ id, field, now }) => cellsOf(drafts, id, field).map((key) => ({ ...key, now })))

export interface Objections {
  refused: RefusedCell[]
  conflicts: CellConflict[]
}

/** The cells for which a whole save was refused. There are none when the fault lies elsewhere. */
export function objectionsOfError<Item>(drafts: Drafts<Item>, error: unknown): Objections {
  if (!(error instanceof ApiError)) return { refused: [], conflicts: [] }
  const refused = error.refused.flatMap(({ id, field, code, message, details }) =>
    cellsOf(drafts, id, field).map((key) => ({
      ...key,
      error: new ApiError(code, message, { ...details, field }),
    })),
  )
  return { refused, conflicts: conflictsIn(drafts, error.conflicts) }
}

export function objectionsOfRows<Item>(drafts: Drafts<Item>, rows: RowOutcome[] = []): Objections {
  const objections: Objections = { refused: [], conflicts: [] }
  for (const { id, error } of rows) {
    if (!(error instanceof ApiError) || stopsEveryRow(error)) continue
    const { conflicts, details, fieldErrors } = error
    const cells = cellsOf(drafts, id, details.field ?? fieldErrors[0]?.field)
    if (conflicts.length > 0) objections.conflicts.push(...conflictsIn(drafts, conflicts))
    else objections.refused.push(...cells.map((key) => ({ ...key, error })))
  }
  return objections
}
