import { lazy, Suspense, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { Outlet, useMatches } from 'react-router-dom'
import type { Capability } from '@shared/capabilities'
import { can, type Permission } from '@shared/roles'
import { Undoer } from '../activity/undoer'
import { supports } from '../api'
import { OrderAlerts } from '../live/order-alerts'
import { useUser } from '../session/session'
import { DefaultPage } from '../ui/default-page'
import { Loading } from '../ui/notice'
import { UnsavedWorkGuard } from '../ui/use-unsaved-work'
import { NotAllowed, NotSupported } from './dead-ends'
import styles from './frame.module.css'
import { homePath, sectionsFor } from './sections'
import { SideMenu } from './side-menu'

interface RouteHandle {
  permission: Permission
  capability?: Capability
}

/** As a route's `handle`, keeps out the roles that lack the permission. The server refuses them too. */
export const needs = (permission: Permission, capability?: Capability): RouteHandle => ({
  permission,
  capability,
})

export function Frame() {
  const { t } = useTranslation('office')
  const { id, role } = useUser()
  const main = useRef<HTMLElement>(null)
  const handles = useMatches().map((match) => match.handle as RouteHandle | undefined)
  const isAllowed = handles.every((handle) => !handle || can(role, handle.permission))
  const page = handles.every((handle) => supports(handle?.capability)) ? <Outlet /> : <NotSupported />
  return (
    <div className={styles.frame}>
      <UnsavedWorkGuard />
      <button type="button" className={styles.skip} onClick={() => main.current?.focus()}>
        {t('skipMenu')}
      </button>
      <SideMenu />
      <main ref={main} tabIndex={-1} className={styles.main}>
        {isAllowed ? page : <NotAllowed />}
      </main>
      {supports('activity') && <Undoer key={id} />}
      {can(role, 'manageOrders') && <OrderAlerts />}
    </div>
  )
}

const TodayPage = lazy(() => import('../today/today-page'))

/** Today's work for those who have it, and their first list for the others. */
export function Home() {
  const [first] = sectionsFor(useUser().role)
  if (!first) return <NotAllowed />
  if (first.path !== homePath) return <DefaultPage path={first.path} />
  return (
    <Suspense fallback={<Loading />}>
      <TodayPage />
    </Suspense>
  )
}
