import type { WireFailure } from '@shared/contract/common'
import { wireName } from '@shared/contract/field-names'
import type { User } from '@shared/models'
import { Conflicts, InvalidFields, type Refusal, RefusedRows } from '../platform/refusal'
import { isHiddenFrom } from './answers'
import { writeDifference } from './history'

export function writeRefusal(refusal: Refusal, viewer: User | null): WireFailure {
  if (refusal instanceof RefusedRows) {
    const refused = refusal.problems.map(({ entity, id, field, refusal: { code, message, details } }) => ({
      id,
      field: wireName(entity, field),
      code,
      message,
      details,
    }))
    return { ...writeRefusal(refusal.first, viewer), ...(refused.length > 0 && { refused }) }
  }
  if (refusal instanceof InvalidFields) {
    return {
      errors: refusal.errors.map(({ value, message, path, location = 'body' }) => ({
        type: 'field',
        value,
        msg: message,
        path,
        location,
      })),
    }
  }

  const { code, message, details } = refusal
  if (!(refusal instanceof Conflicts)) return { status: 'fail', code, message, details }
  const conflicts = refusal.conflicts
    .filter(({ field }) => !isHiddenFrom(viewer, field))
    .map(({ entity, ...conflict }) => ({
      ...conflict,
      ...writeDifference(entity, conflict),
      // An edit's caller knows its own rows. An undo has to say which they are.
      entity: conflict.label === undefined ? undefined : entity,
    }))
  return { status: 'fail', code, message, details, conflicts }
}
