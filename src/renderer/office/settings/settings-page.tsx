import { useQuery } from '@tanstack/react-query'
import { useEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { NavLink, Outlet, useLocation } from 'react-router-dom'
import menu from '../frame/side-menu.module.css'
import { LoadFailed, Loading } from '../ui/notice'
import { Page } from '../ui/page'
import { useSettingsSections } from './sections'
import styles from './settings.module.css'
import { type LoadedSettings, settingsQuery } from './use-settings'

export function SettingsPage() {
  const { t } = useTranslation(['settings', 'office'])
  const { data, dataUpdatedAt, error, refetch } = useQuery(settingsQuery)
  const sections = useSettingsSections()

  // In a narrow window the sections are a row that scrolls.
  const nav = useRef<HTMLElement>(null)
  const { pathname } = useLocation()
  useEffect(() => {
    const open = [...(nav.current?.querySelectorAll('a') ?? [])].find((link) => link.pathname === pathname)
    open?.scrollIntoView({ block: 'nearest', inline: 'center' })
  }, [pathname])

  function content() {
    // A refresh that fails must not take a form away.
    if (data) return <Outlet context={{ ...data, readAt: dataUpdatedAt } satisfies LoadedSettings} />
    return error ? <LoadFailed error={error} onRetry={refetch} /> : <Loading />
  }

  return (
    <Page title={t('office:menu.settings')}>
      <div className={styles.settings}>
        <nav ref={nav} aria-label={t('office:menu.settings')}>
          {sections.map(({ path, icon }) => (
            <NavLink key={path} to={path} className={menu.entry}>
              <span aria-hidden>{icon}</span>
              <span className={menu.label}>{t(`sections.${path}`)}</span>
            </NavLink>
          ))}
        </nav>
        {content()}
      </div>
    </Page>
  )
}
