import { Alert } from 'antd'
import { useTranslation } from 'react-i18next'
import { formatShopTime } from '@shared/calendar'
import { attemptsEnough, type OrderCall } from '@shared/calls'
import { useLanguage } from '@renderer/locales/use-language'
import { BlacklistAlert } from '../customers/blacklist'
import { OrderNotes } from '../orders/order-notes'
import { formatCallTime } from './outcome-words'

/** What the caller should know before dialling. */
export function CallWarnings({ call }: { call: OrderCall }) {
  const { t } = useTranslation(['calls', 'orders'])
  const language = useLanguage()
  const { customer, duplicates, attempts, callAt, isPromised, note } = call
  const history = [
    isPromised && callAt && t('promised', { time: formatCallTime(callAt, language) }),
    attempts > 0 && t('attempts', { total: attempts }),
    attempts >= attemptsEnough && t('giveUp'),
  ].filter(Boolean)
  return (
    <>
      {customer && <BlacklistAlert customer={customer} />}
      <OrderNotes orderId={call.order.id} />
      {duplicates.map(({ id, number, status, createdAt }) => (
        <Alert
          key={id}
          showIcon
          type="warning"
          title={t('duplicate', {
            number,
            status: t(`orders:status.${status}`),
            time: formatShopTime(createdAt, language),
          })}
        />
      ))}
      {history.length > 0 && (
        <Alert
          showIcon
          type={attempts >= attemptsEnough ? 'warning' : 'info'}
          title={
            <>
              {history.join(' ')} {note && <q dir="auto">{note}</q>}
            </>
          }
        />
      )}
    </>
  )
}
