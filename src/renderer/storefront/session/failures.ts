import i18next from 'i18next'
import type { CouponProblem } from '@shared/models'
import { pickLanguage } from '@shared/languages'
import { formatMoney } from '@shared/money'
import { formatWait } from '@shared/wait'
import { isStorageFault } from '@shared/storage-faults'
import { ApiError } from '@renderer/api/api-error'
import { isolate } from '../ui/isolate'

const t = i18next.getFixedT(null, 'shopper')

export const refusesField = (error: unknown, field: string): boolean =>
  error instanceof ApiError && error.fieldErrors.some((refusal) => refusal.field === field)

export function describeCouponProblem({ reason, minTotalCentimes = 0 }: CouponProblem): string {
  const amount = formatMoney(minTotalCentimes, pickLanguage([i18next.language]))
  return t(`coupon.problems.${reason}`, { amount })
}

export function describeShortage(title: string, left: number): string {
  return t(left === 0 ? 'stock.soldOut' : 'stock.short', { title: isolate(title), left })
}

/** Why a call failed, in the shopper's language. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof ApiError)) {
    console.error(error)
    return t('failed.other')
  }
  switch (error.code) {
    case 'network':
    case 'timeout':
      return t('failed.connection')
    case 'out-of-stock': {
      const { title, left } = error.details
      return title ? describeShortage(String(title), Number(left)) : t('stock.unavailable')
    }
    case 'too-many': {
      const { seconds } = error.details
      if (!seconds) return t('failed.too-many')
      return t('failed.wait', { when: formatWait(Number(seconds), pickLanguage([i18next.language])) })
    }
    case 'blocked':
    case 'signed-out':
    case 'wrong-credentials':
    case 'account-disabled':
    case 'already-in-cart':
    case 'empty-cart':
    case 'card-not-offered':
    case 'card-failed':
    case 'payment-pending':
    case 'too-many-orders':
    case 'reset-code-invalid':
    case 'reset-not-verified':
    case 'mail-not-set-up':
      return t(`failed.${error.code}`)
    case 'invalid':
      // A rule that no form checks has only the server's English.
      return t('failed.invalid', { reason: isolate(error.message) })
    default:
      return t(isStorageFault(error.code) ? 'failed.unavailable' : 'failed.other')
  }
}
