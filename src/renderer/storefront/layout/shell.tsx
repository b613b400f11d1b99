import { useRef } from 'react'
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
import controls from '../ui/controls.module.css'
import { AccountLinks } from './account-links'
import { Footer } from './footer'
import { LanguageSwitch } from './language-switch'
import { Logo } from './logo'
import { OfflineBar } from './offline-bar'
import { SearchBox } from './search-box'
import styles from './shell.module.css'
import { useFocusOnArrival } from './use-focus-on-arrival'

/** Every page that is loaded afresh has the key "default", and would open where the last one was scrolled to. */
const scrollKey = (location: Location): string =>
  location.key === 'default' ? createPath(location) : location.key

export function Shell() {
  const { t } = useTranslation('storefront')
  const isLoading = useNavigation().state === 'loading'
  const main = useRef<HTMLElement>(null)
  useFocusOnArrival(main)
  return (
    <>
      <header className={styles.header} data-loading={isLoading}>
        <button
          type="button"
          className={`${controls.button} ${styles.skip}`}
          onClick={() => main.current?.focus()}
        >
          {t('nav.skip')}
        </button>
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

      <main ref={main} tabIndex={-1} className={styles.main}>
        <Outlet />
      </main>

      <Footer />
      <OfflineBar />
      <ScrollRestoration getKey={scrollKey} />
    </>
  )
}
