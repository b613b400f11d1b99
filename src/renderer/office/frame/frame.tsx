import { Navigate, Outlet, useMatches } from 'react-router-dom'
import type { Capability } from '@shared/capabilities'
import { can, type Permission } from '@shared/roles'
import { Undoer } from '../activity/undoer'
import { supports } from '../api'
import { OrderAlerts } from '../live/order-alerts'
import { useUser } from '../session/session'
import { UnsavedWorkGuard } from '../ui/use-unsaved-work'
import { NotAllowed, NotSupported } from './dead-ends'
import styles from './frame.module.css'
import { sectionsFor } from './sections'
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
  const { id, role } = useUser()
  const handles = useMatches().map((match) => match.handle as RouteHandle | undefined)
  const isAllowed = handles.every((handle) => !handle || can(role, handle.permission))
  const page = handles.every((handle) => supports(handle?.capability)) ? <Outlet /> : <NotSupported />
  return (
    <div className={styles.frame}>
      <UnsavedWorkGuard />
      <SideMenu />
      <main className={styles.main}>{isAllowed ? page : <NotAllowed />}</main>
      {supports('activity') && <Undoer key={id} />}
      {can(role, 'manageOrders') && <OrderAlerts />}
    </div>
  )
}

export function FirstList() {
  const [first] = sectionsFor(useUser().role)
  return first ? <Navigate to={first.path} replace /> : <NotAllowed />
}
