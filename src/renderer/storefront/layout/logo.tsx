import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { shopQuery } from '../queries'
import { Icon } from '../ui/icon'
import { Picture } from '../ui/picture'
import styles from './logo.module.css'

export function Logo() {
  const { t } = useTranslation('storefront')
  const shop = useQuery(shopQuery).data
  return (
    <Link to="/" className={styles.logo} aria-label={shop?.name ?? t('nav.home')}>
      <span className={styles.mark}>
        {shop?.logo && <Picture folder="brands" file={shop.logo} sizes="36px" eager />}
        {shop?.logo === null && (
          <span className={styles.standIn}>
            <Icon name="arch" />
          </span>
        )}
      </span>
      {shop && <bdi className={styles.name}>{shop.name}</bdi>}
    </Link>
  )
}
