import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link, NavLink, Outlet, ScrollRestoration } from 'react-router-dom'
import { allGroupsPath } from '../paths'
import { shopQuery } from '../queries'
import { Icon } from '../ui/icon'
import { LanguageSwitch } from './language-switch'
import { SearchBox } from './search-box'
import styles from './shell.module.css'

export function Shell() {
  const { t } = useTranslation('storefront')
  const shop = useQuery(shopQuery).data
  return (
    <>
      <header className={styles.header}>
        <div className={styles.navbar}>
          <Link to="/" className={styles.logo} aria-label={shop?.name ?? t('nav.home')}>
            <span className={styles.mark}>
              <Icon name="arch" />
            </span>
            <bdi className={styles.name}>{shop?.name}</bdi>
          </Link>
          <nav className={styles.links} aria-label={t('nav.label')}>
            <NavLink to="/products" end>
              {t('nav.products')}
            </NavLink>
            <NavLink to={allGroupsPath.categories}>{t('categories.title')}</NavLink>
            <NavLink to={allGroupsPath.brands}>{t('brands.title')}</NavLink>
          </nav>
          <SearchBox />
          <LanguageSwitch />
        </div>
      </header>

      <main className={styles.main}>
        <Outlet />
      </main>

      <footer className={styles.footer}>
        <div className={styles.footerContent}>
          <bdi className={styles.footerName}>{shop?.name}</bdi>
          <p>{t('footer.prices')}</p>
          {shop?.isDemo && <p>{t('footer.demo')}</p>}
        </div>
      </footer>
      <ScrollRestoration />
    </>
  )
}
