import i18next from 'i18next'
import { limits } from '@shared/limits'
import { normalisePhone, phoneDigits } from '@shared/phone'
import type { Profile } from '@renderer/api/shopper-api'
import type { Checks, Problem } from './use-form'

const t = i18next.getFixedT(null, 'shopper')

export const required = <Name extends string>(field: Name, value: string, message: string) =>
  value.trim() === '' && { field, message }

export const moroccanPhone = (phone: string): Problem<'phone'> | false =>
  !normalisePhone(phone) && { field: 'phone', message: t('checks.phoneMoroccan') }

/** The browser's own rule, which is also the server's. */
export function wellFormedEmail(email: string): Problem<'email'> | false {
  const input = Object.assign(document.createElement('input'), { type: 'email', value: email })
  return input.validity.typeMismatch && { field: 'email', message: t('checks.emailInvalid') }
}

export const longEnough = (password: string): Problem<'password'> | false =>
  password.length < limits.password.min && { field: 'password', message: t('checks.passwordShort') }

export const profileChecks = ({ name, phone, email }: Profile): Checks<keyof Profile> => [
  required('name', name, t('checks.name')),
  name.trim().length < limits.personName.min && { field: 'name', message: t('checks.nameShort') },
  phoneDigits(phone).length < 9 && { field: 'phone', message: t('checks.phone') },
  moroccanPhone(phone),
  required('email', email, t('checks.email')),
  wellFormedEmail(email),
]
