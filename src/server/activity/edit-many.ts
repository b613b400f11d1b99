import { plainName } from '@shared/contract/field-names'
import {
  Conflicts,
  InvalidFields,
  type RecordConflict,
  Refusal,
  RefusedRows,
  type RowProblem,
} from '../platform/refusal'
import type { Change } from './change'
import { type Edit, editRecord, type RecordKind } from './records'

function fieldOf({ entity }: Pick<RecordKind, 'entity'>, refusal: Refusal): string {
  const name = refusal instanceof InvalidFields ? refusal.errors[0]?.path : refusal.details?.field
  return plainName(entity, String(name ?? ''))
}

/** Goes through every edit before refusing, so that all the rows in the way are named at once. */
export async function editRecords<Fields extends object>(
  change: Change,
  kind: RecordKind<Fields>,
  edits: Edit<Fields>[],
): Promise<void> {
  const problems: RowProblem[] = []
  const conflicts: RecordConflict[] = []
  for (const edit of edits) {
    try {
      await editRecord(change, kind, edit)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      if (error instanceof Conflicts) conflicts.push(...error.conflicts)
      else problems.push({ entity: kind.entity, id: edit.id, field: fieldOf(kind, error), refusal: error })
    }
  }
  if (problems.length + conflicts.length > 0) throw new RefusedRows(problems, conflicts)
}
