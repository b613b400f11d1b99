/** An error loses its class and its own fields between threads, so a refusal crosses as plain data. */
import {
  Conflicts,
  type FieldError,
  InvalidFields,
  type RecordConflict,
  Refusal,
  RefusedRows,
  type RowProblem,
} from '../refusal'

export interface PackedRefusal extends Pick<Refusal, 'code' | 'message' | 'details' | 'cause'> {
  errors?: FieldError[]
  conflicts?: RecordConflict[]
  problems?: (Omit<RowProblem, 'refusal'> & { refusal: PackedRefusal })[]
}

export function packRefusal(refusal: Refusal): PackedRefusal {
  if (refusal instanceof RefusedRows) {
    const problems = refusal.problems.map((problem) => ({
      ...problem,
      refusal: packRefusal(problem.refusal),
    }))
    return { ...packRefusal(refusal.first), problems }
  }
  const { code, message, details, cause } = refusal
  const errors = refusal instanceof InvalidFields ? refusal.errors : undefined
  const conflicts = refusal instanceof Conflicts ? refusal.conflicts : undefined
  return { code, message, details, cause, errors, conflicts }
}

export function unpackRefusal({
  code,
  message,
  details,
  cause,
  errors,
  conflicts,
  problems,
}: PackedRefusal): Refusal {
  if (problems) {
    const unpacked = problems.map((problem) => ({ ...problem, refusal: unpackRefusal(problem.refusal) }))
    return new RefusedRows(unpacked, conflicts)
  }
  if (errors) return new InvalidFields(...errors)
  if (conflicts) return new Conflicts(message, conflicts, details)
  return Object.assign(new Refusal(code, message, details), cause ? { cause } : {})
}
