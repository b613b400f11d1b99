import type { Conflict, Entity } from '@shared/models'
import type { RefusalCode } from '@shared/refusals'

/** An expected no. It becomes a 4xx answer or one line of the command line; any other error is a bug. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details?: Record<string, string | number>,
  ) {
    super(message)
  }
}

export interface FieldError {
  path: string
  message: string
  value?: unknown
  location?: 'body' | 'params' | 'query' | 'headers'
}

export class InvalidFields extends Refusal {
  readonly errors: FieldError[]

  constructor(...errors: FieldError[]) {
    super('invalid', errors.map((error) => error.message).join('; '))
    this.errors = errors
  }
}

export interface RecordConflict extends Conflict {
  entity: Entity
  /** The rule that stands in the way, when it is not simply a later change. */
  reason?: string
}

export class Conflicts extends Refusal {
  constructor(
    message: string,
    readonly conflicts: RecordConflict[],
    details?: Refusal['details'],
  ) {
    super('conflict', message, details)
  }
}

/** A rule that one row of a bulk change breaks. `field` is empty where it concerns the whole row. */
export interface RowProblem {
  entity: Entity
  id: string
  field: string
  refusal: Refusal
}

/** Names every refused row at once. It is answered as its conflicts are, or else as its first problem. */
export class RefusedRows extends Refusal {
  readonly first: Refusal

  constructor(
    readonly problems: RowProblem[],
    conflicts: RecordConflict[] = [],
  ) {
    const first =
      conflicts.length === 0 && problems[0]
        ? problems[0].refusal
        : new Conflicts('Someone else changed this in the meantime', conflicts)
    super(first.code, first.message, first.details)
    this.first = first
  }
}

export const notFound = (noun: string, id: string): Refusal =>
  new Refusal('not-found', `There is no ${noun} with the id ${id}`)

export const forbidden = (message = 'You are not allowed to access this route'): Refusal =>
  new Refusal('forbidden', message)
