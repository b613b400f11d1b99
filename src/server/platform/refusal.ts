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
  ) {
    super('conflict', message)
  }
}

export const notFound = (noun: string, id: string): Refusal =>
  new Refusal('not-found', `There is no ${noun} with the id ${id}`)

export const forbidden = (message = 'You are not allowed to access this route'): Refusal =>
  new Refusal('forbidden', message)
