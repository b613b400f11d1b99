import { useTranslation } from 'react-i18next'
import { NavLink, Outlet, ScrollRestoration } from 'react-router-dom'
import { allGroupsPath } from '../paths'
import { Footer } from './footer'
import { LanguageSwitch } from './language-switch'
import { Logo } from './logo'
import { SearchBox } from './search-box'
import styles from './shell.module.css'

export function Shell() {
  const { t } = useTranslation('storefront')
  return (
    <>
      <header className={styles.header}>
        <div className={styles.navbar}>
          <Logo />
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

      <Footer />
      <ScrollRestoration />
    </>
  )
}
