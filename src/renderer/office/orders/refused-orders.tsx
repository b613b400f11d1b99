import { useTranslation } from 'react-i18next'
import { orderStatuses } from '@shared/order-status'
import { ApiError, type RefusedRow } from '@renderer/api/api-error'
import { useLanguage } from '@renderer/locales/use-language'
import { describeError } from '../ui/describe-error'
import { formatCount } from '../ui/format-count'
import { OrderNumber } from './order-facts'
import styles from './orders.module.css'

const numbersShown = 24

/** The orders that cannot take a bulk step, gathered by what stops them. */
export function RefusedOrders({ refused }: { refused: RefusedRow[] }) {
  const { t } = useTranslation(['orders', 'activity'])
  const language = useLanguage()

  function causeOf({ code, message, details }: RefusedRow): string {
    const status = orderStatuses.find((known) => known === details?.status)
    if (code === 'impossible-step' && status) return t(`tabs.${status}`)
    if (code === 'payment-pending') return t('awaitingCard')
    return describeError(new ApiError(code, message, details))
  }

  const byCause = new Map<string, RefusedRow[]>()
  for (const row of refused) {
    const cause = causeOf(row)
    if (!byCause.has(cause)) byCause.set(cause, [])
    byCause.get(cause)?.push(row)
  }

  return (
    <ul className={styles.refused} aria-label={t('refused.list')} tabIndex={0}>
      {[...byCause].map(([cause, rows]) => (
        <li key={cause}>
          <strong>{cause}</strong> ({formatCount(rows.length, language)}){' '}
          <p>
            {rows.slice(0, numbersShown).map(({ id, details }) => (
              <span key={id}>{details?.number && <OrderNumber number={Number(details.number)} />} </span>
            ))}
            {rows.length > numbersShown && t('activity:blocked.more', { total: rows.length - numbersShown })}
          </p>
        </li>
      ))}
    </ul>
  )
}
