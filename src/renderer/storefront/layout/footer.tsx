import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { formatMoney } from '@shared/money'
import { textIn } from '@shared/settings'
import { legalPaths } from '@shared/storefront-paths'
import { useLanguage } from '@renderer/locales/use-language'
import { shopQuery } from '../queries'
import styles from './footer.module.css'
import { dialAddress, siteName } from './contact-links'

export function Footer() {
  const { t } = useTranslation('storefront')
  const language = useLanguage()
  const shop = useQuery(shopQuery).data
  if (!shop) return null

  const { phone, socialLinks, freeDeliveryFromCentimes } = shop
  const tagline = textIn(language, shop.tagline)
  return (
    <footer className={styles.footer}>
      <div className={styles.columns}>
        <div className={styles.about}>
          <bdi className={styles.name}>{shop.name}</bdi>
          {tagline && <bdi>{tagline}</bdi>}
          {freeDeliveryFromCentimes !== null && (
            <p>{t('footer.freeDelivery', { amount: formatMoney(freeDeliveryFromCentimes, language) })}</p>
          )}
        </div>

        {(phone || socialLinks.length > 0) && (
          <div className={styles.links}>
            <h2>{t('footer.contact')}</h2>
            {phone && (
              <a href={dialAddress(phone)} dir="ltr">
                {phone}
              </a>
            )}
            {[...new Set(socialLinks)].map((link) => (
              <a key={link} href={link} target="_blank" rel="noreferrer">
                {siteName(link)}
              </a>
            ))}
          </div>
        )}

        <div className={styles.links}>
          <h2>{t('footer.information')}</h2>
          <Link to={legalPaths.terms}>{t('legal.terms')}</Link>
          <Link to={legalPaths.privacy}>{t('legal.privacy')}</Link>
        </div>

        <div className={styles.smallPrint}>
          <p>{t('footer.prices')}</p>
          {shop.isDemo && <p>{t('footer.demo')}</p>}
        </div>
      </div>
    </footer>
  )
}
