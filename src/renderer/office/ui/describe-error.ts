import i18next from 'i18next'
import { ApiError, serverRules } from '@renderer/api/api-error'
import { pickLanguage } from '@shared/languages'
import { backupProblems } from '@shared/backups'
import { orderStatuses } from '@shared/order-status'
import { formatWait } from '@shared/wait'

/** Why something failed, in the reader's language. */
export function describeError(error: unknown): string {
  const t = i18next.getFixedT(null, ['office', 'orders', 'backups'])
  if (!(error instanceof ApiError)) {
    return t('errors.other', { reason: error instanceof Error ? error.message : String(error) })
  }

  const { code, details } = error
  switch (code) {
    case 'network':
    case 'timeout':
      return t('errors.network')
    case 'duplicate': {
      const field = (['sku', 'email'] as const).find((name) => name === details.field) ?? 'name'
      return t(`errors.duplicate.${field}`)
    }
    case 'in-use':
      return t('errors.in-use', { count: Number(details.count) })
    case 'impossible-step': {
      const status = orderStatuses.find((name) => name === details.status)
      return status
        ? t('errors.impossible-step', { number: details.number, status: t(`orders:status.${status}`) })
        : t('errors.conflict')
    }
    case 'tracking-taken':
      return t('errors.tracking-taken', { trackingNumber: details.trackingNumber, number: details.number })
    case 'backup-refused':
      return t(`backups:problems.${backupProblems.find((name) => name === details.problem) ?? 'other'}`)
    case 'courier-busy':
      return t('errors.courier-busy')
    case 'selection-too-large':
      return t('errors.selection-too-large', { max: details.max })
    case 'too-large':
      return t('errors.too-large', { megabytes: details.megabytes })
    case 'too-many':
      if (!details.seconds) return t('errors.too-many')
      return t('errors.wait', { when: formatWait(Number(details.seconds), pickLanguage([i18next.language])) })
    case 'payment-pending':
      return t('errors.payment-pending', { number: details.number })
    case 'already-returned':
    case 'has-returns':
    case 'orders-open':
    case 'order-changed':
    case 'count-outdated':
      return t(`errors.${code}`, { replace: details })
    case 'refund-too-high':
      return t('errors.refund-too-high')
    case 'mail-failed':
      return t('errors.mail-failed', { reason: details.reason })
    case 'server-rule': {
      const rule = serverRules.find((name) => name === details.rule)
      return rule ? t(`errors.rules.${rule}`) : t('errors.unsupported')
    }
    case 'invalid':
      return t('errors.invalid', { reason: error.message })
    case 'not-printed':
    case 'not-saved':
      return t(`errors.${code}`, { reason: error.message })
    case 'account-disabled':
    case 'already-set-up':
    case 'answer-too-large':
    case 'already-paid':
    case 'cart-changed':
    case 'coupon-invalid':
    case 'busy':
    case 'call-not-held':
    case 'cancelled':
    case 'cannot-undo':
    case 'card-failed':
    case 'card-not-offered':
    case 'conflict':
    case 'damaged':
    case 'database-unreachable':
    case 'disk-failed':
    case 'disk-full':
    case 'read-only':
    case 'forbidden':
    case 'is-staff':
    case 'key-reused':
    case 'last-admin':
    case 'mail-not-set-up':
    case 'not-a-picture':
    case 'not-found':
    case 'out-of-stock':
    case 'photos-unreachable':
    case 'selection-changed':
    case 'reset-code-invalid':
    case 'reset-not-verified':
    case 'server-error':
    case 'signed-out':
    case 'unsupported':
    case 'wrong-credentials':
      return t(`errors.${code}`)
    default:
      return t('errors.other', { reason: error.message })
  }
}
