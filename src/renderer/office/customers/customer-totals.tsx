import { useTranslation } from 'react-i18next'
import type { Customer } from '@shared/customers'
import { useLanguage } from '@renderer/locales/use-language'
import { formatCount } from '../ui/format-count'
import { formatRate } from '../ui/format-rate'
import { Money } from '../ui/money'
import styles from './customers.module.css'

export function CustomerTotals({ customer }: { customer: Customer }) {
  const { t } = useTranslation('customers')
  const language = useLanguage()
  return (
    <dl className={styles.totals}>
      {(['orderCount', 'deliveries', 'refusals'] as const).map((field) => (
        <div key={field} data-alarm={field === 'refusals' && customer.refusals > 0}>
          <dt>{t(field)}</dt>
          <dd>{formatCount(customer[field], language)}</dd>
        </div>
      ))}
      <div>
        <dt>{t('refusalRate')}</dt>
        <dd>
          <bdi>{formatRate(customer.refusalRate, language)}</bdi>
        </dd>
      </div>
      <div>
        <dt>{t('spent')}</dt>
        <dd>
          <Money centimes={customer.spentCentimes} />
        </dd>
      </div>
    </dl>
  )
}
