import type { Change } from '../activity/change'
import { withSavepoint } from '../platform/database/savepoint'
import { Refusal, RefusedRows, type RowProblem } from '../platform/refusal'

/** Tries the step on every order, so that a refusal names all that cannot take it. With `skipRefused`, the rest go on. */
export async function stepEach(
  change: Change,
  ids: string[],
  step: (id: string) => Promise<void>,
  skipRefused: boolean,
): Promise<void> {
  const problems: RowProblem[] = []
  for (const id of ids) {
    const recorded = change.entries.length
    try {
      await withSavepoint(change.tx, () => step(id))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      change.entries.length = recorded
      problems.push({ entity: 'order', id, field: '', refusal: error })
    }
  }
  if (problems.length > 0 && !skipRefused) throw new RefusedRows(problems)
}
