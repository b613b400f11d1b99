import { useTranslation } from 'react-i18next'
import {
  createPath,
  type Location,
  NavLink,
  Outlet,
  ScrollRestoration,
  useNavigation,
} from 'react-router-dom'
import { allGroupsPath } from '../paths'
import { AccountLinks } from './account-links'
import { Footer } from './footer'
import { LanguageSwitch } from './language-switch'
import { Logo } from './logo'
import { OfflineBar } from './offline-bar'
import { SearchBox } from './search-box'
import styles from './shell.module.css'

/** Every page that is loaded afresh has the key "default", and would open where the last one was scrolled to. */
const scrollKey = (location: Location): string =>
  location.key === 'default' ? createPath(location) : location.key

export function Shell() {
  const { t } = useTranslation('storefront')
  const isLoading = useNavigation().state === 'loading'
  return (
    <>
      <header className={styles.header} data-loading={isLoading}>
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
          <AccountLinks />
        </div>
      </header>

      <main className={styles.main}>
        <Outlet />
      </main>

      <Footer />
      <OfflineBar />
      <ScrollRestoration getKey={scrollKey} />
    </>
  )
}
