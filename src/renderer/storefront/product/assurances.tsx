import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { shopQuery } from '../queries'
import { Icon } from '../ui/icon'
import { useMoney } from '../ui/use-money'
import styles from './summary.module.css'

/** What a shopper wants to know of paying and delivery before they add to the cart. */
export function Assurances({ priceCentimes }: { priceCentimes: number }) {
  const { t } = useTranslation('shopper')
  const money = useMoney()
  const shop = useQuery(shopQuery).data
  if (!shop) return null

  const threshold = shop.freeDeliveryFromCentimes
  return (
    <ul className={styles.assurances}>
      <li>
        <Icon name="check" />
        {t(shop.cardProvider ? 'buy.cashOrCard' : 'buy.cash')}
      </li>
      {threshold !== null && (
        <li>
          <Icon name="check" />
          {priceCentimes >= threshold
            ? t('buy.freeDelivery')
            : t('buy.freeDeliveryFrom', { amount: money(threshold) })}
        </li>
      )}
    </ul>
  )
}
