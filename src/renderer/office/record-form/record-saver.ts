import { newId } from '@shared/ids'
import type { Conflict } from '@shared/models'
import type { Saved } from '@renderer/api/editor'
import { isRefusal } from '../data/query-client'

export interface SavedRecord extends Saved {
  id: string
}

/** The calls of `api` that write one kind of record. */
export interface Writer<Fields> {
  create(fields: Partial<Fields>, idempotencyKey: string): Promise<SavedRecord>
  update(id: string, fields: Partial<Fields>, seen: Fields): Promise<Saved>
}

/**
 * Saves one record, however many tries that takes. `initial` holds its fields as they were first seen, or the
 * defaults of a new one.
 */
export function recordSaver<Fields extends object>(
  writer: Writer<Fields>,
  initial: Fields,
  existingId?: string,
) {
  const idempotencyKey = newId()
  /** Tries at creating the record that may have succeeded without our hearing of it. */
  const unanswered: Partial<Fields>[] = []
  let id = existingId
  let seen = initial

  /** Only the try that made the record is answered again under its key, and that answer holds the id. */
  async function findCreated(refusal: Error): Promise<string> {
    for (const fields of unanswered) {
      try {
        const created = await writer.create(fields, idempotencyKey)
        seen = { ...seen, ...fields }
        return created.id
      } catch (error) {
        if (!isRefusal(error, 'key-reused')) throw error
      }
    }
    throw refusal
  }

  async function create(fields: Partial<Fields>): Promise<SavedRecord> {
    try {
      return await writer.create(fields, idempotencyKey)
    } catch (error) {
      if (isRefusal(error, 'network', 'timeout', 'server-error')) unanswered.push(fields)
      if (!isRefusal(error, 'key-reused')) throw error
      // An earlier try was saved after all, so what has been typed since is an edit of that record.
      id = await findCreated(error)
      return save(fields)
    }
  }

  async function save(fields: Partial<Fields>): Promise<SavedRecord> {
    if (id === undefined) return create(fields)
    const { activityId } = await writer.update(id, fields, seen)
    // Undoing this step alone would leave a new record half as it was typed.
    return { id, activityId: existingId === undefined ? undefined : activityId }
  }

  /** The fields as first seen, with what others have saved over them. */
  const withConflicts = (conflicts: Conflict[]): Fields => ({
    ...seen,
    ...Object.fromEntries(conflicts.map(({ field, now }) => [field, now])),
  })

  return {
    /** Once it has succeeded, a further save is an edit of what it stored. */
    async save(fields: Partial<Fields>): Promise<SavedRecord> {
      const saved = await save(fields)
      id = saved.id
      seen = { ...seen, ...fields }
      return saved
    },
    withConflicts,
    /** The person has seen these newer values, so the next save may replace them. */
    acknowledge(conflicts: Conflict[]): void {
      seen = withConflicts(conflicts)
    },
  }
}
