import type { WireFailure } from '@shared/contract/common'
import { differenceToWire } from '@shared/contract/field-names'
import type { User } from '@shared/models'
import { Conflicts, InvalidFields, type Refusal } from '../platform/refusal'
import { isHiddenFrom } from './answers'

export function writeRefusal(refusal: Refusal, viewer: User | null): WireFailure {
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
    .map(({ id, entity, reason, ...difference }) => ({ id, ...differenceToWire(entity, difference), reason }))
  return { status: 'fail', code, message, conflicts }
}
