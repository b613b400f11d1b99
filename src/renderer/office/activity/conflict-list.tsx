import { useTranslation } from 'react-i18next'
import type { Conflict } from '@shared/models'
import styles from './activity.module.css'
import { FieldChange } from './field-change'

const wordedRules = [
  'has-returns',
  'duplicate',
  'in-use',
  'tracking-taken',
  'with-courier',
  'cash-recorded',
  'out-of-stock',
  'cannot-undo',
  'coupon-invalid',
  'not-found',
  'impossible-step',
  'already-paid',
  'last-admin',
] as const

function Cause({ conflict }: { conflict: Conflict }) {
  const { t } = useTranslation('activity')
  const { entity = 'product', field, code } = conflict
  if (code) {
    if (code === 'out-of-stock' && entity === 'product') return t('causes.belowZero', { left: conflict.now })
    if (code === 'duplicate' && entity === 'product') return t('causes.skuTaken')
    if (code === 'in-use' && entity === 'coupon') return t('causes.couponUsed')
    if (code === 'invalid' && entity === 'staff') return t('causes.emailTaken')
    return t(`causes.${wordedRules.find((rule) => rule === code) ?? 'invalid'}`)
  }
  if (field === 'isDeleted') return t(conflict.now ? 'causes.deleted' : 'causes.restored')
  return (
    <>
      {t('causes.changed')} <FieldChange entity={entity} {...conflict} />
    </>
  )
}

/** Each row that has moved, and how. */
export function ConflictList({ conflicts }: { conflicts: Conflict[] }) {
  const { t } = useTranslation('activity')
  return (
    <ul className={styles.conflicts} aria-label={t('blocked.list')} tabIndex={0}>
      {conflicts.map((conflict, index) => (
        <li key={index}>
          <strong>
            <bdi>{conflict.label}</bdi>
          </strong>
          <span>
            <Cause conflict={conflict} />
          </span>
        </li>
      ))}
    </ul>
  )
}
