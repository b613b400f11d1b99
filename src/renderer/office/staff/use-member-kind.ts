import { useTranslation } from 'react-i18next'
import { ApiError } from '@renderer/api/api-error'
import type { NewStaffMember } from '@renderer/api/staff'
import { api } from '../api'
import { isRefusal } from '../data/query-client'
import type { RecordKind } from '../record-form/record-kind'

export function useMemberKind(): RecordKind<NewStaffMember, NewStaffMember> {
  const { t } = useTranslation(['staff', 'office'])

  /** These refusals have no code, because existing clients read them by their words. */
  function rethrowWorded(error: unknown): never {
    if (!isRefusal(error, 'invalid')) throw error
    const words: Record<string, string> = {
      'E-mail already used': t('emailTaken'),
      'Invalid Email Address': t('office:setup.emailInvalid'),
      'Log in again to change your e-mail': t('emailNeedsLogIn'),
    }
    const fieldErrors = error.fieldErrors.map(({ field, message }) => ({
      field,
      message: words[message] ?? message,
    }))
    throw new ApiError(error.code, error.message, error.details, fieldErrors)
  }

  return {
    writer: {
      create: (fields, key) => api.staff.create(fields, key).catch(rethrowWorded),
      async update(id, { password, ...fields }, seen) {
        const saved = await api.staff.update(id, fields, seen).catch(rethrowWorded)
        // Typed anew after a first try at adding the member, whose answer was lost.
        if (password && password !== seen.password) await api.staff.setPassword(id, password)
        return saved
      },
    },
    toValues: ({ name, email, role, password }) => ({ name, email, role, password }),
    toFields: ({ name, email, ...same }) => ({
      ...same,
      name: name.trim(),
      email: email.trim().toLowerCase(),
    }),
    labelOf: (field) => t(`fields.${field}`),
    show: (field, values) => (field === 'role' ? t(`office:roles.${values.role}`) : values[field]),
    words: { saved: t('saved'), failed: t('failed'), incomplete: t('incomplete') },
  }
}
