import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { formatDay } from '@shared/calendar'
import { referenceOf, totalOf } from '@shared/invoices'
import { useLanguage } from '@renderer/locales/use-language'
import { api, supports } from '../api'
import { keys } from '../data/query-keys'
import { Money } from '../ui/money'
import styles from './papers.module.css'
import { PrintButton } from './print-button'

/** An order's invoices and credit notes, once it has any. */
export function OrderInvoices({ orderId }: { orderId: string }) {
  const { t } = useTranslation('papers')
  const language = useLanguage()
  const { data: invoices = [] } = useQuery({
    queryKey: [...keys.one('orders', orderId), 'invoices'],
    queryFn: ({ signal }) => api.papers.invoicesOf(orderId, signal),
    enabled: supports('papers'),
  })
  if (invoices.length === 0) return null
  return (
    <section aria-label={t('invoices')}>
      <h3>{t('invoices')}</h3>
      <ul className={styles.invoices}>
        {invoices.map((invoice) => (
          <li key={invoice.id}>
            <span>
              {t(`kinds.${invoice.kind}`)} <bdi>{referenceOf(invoice)}</bdi>
            </span>
            <span className={styles.quiet}>{formatDay(invoice.day, language)}</span>
            <Money centimes={totalOf(invoice)} />
            <PrintButton
              size="small"
              aria-label={t('printOne', { reference: referenceOf(invoice) })}
              job={{ paper: 'invoice', invoices: [invoice] }}
            />
          </li>
        ))}
      </ul>
    </section>
  )
}
