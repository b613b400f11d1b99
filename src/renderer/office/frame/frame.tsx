import { Navigate, Outlet, useMatches } from 'react-router-dom'
import { can, type Permission } from '@shared/roles'
import { useUser } from '../session/session'
import { NotAllowed } from './dead-ends'
import styles from './frame.module.css'
import { sectionsFor } from './sections'
import { SideMenu } from './side-menu'

interface RouteHandle {
  permission: Permission
}

/** As a route's `handle`, keeps out the roles that lack the permission. The server refuses them too. */
export const needs = (permission: Permission): RouteHandle => ({ permission })

export function Frame() {
  const { role } = useUser()
  const handles = useMatches().map((match) => match.handle as RouteHandle | undefined)
  const isAllowed = handles.every((handle) => !handle || can(role, handle.permission))
  return (
    <div className={styles.frame}>
      <SideMenu />
      <main className={styles.main}>{isAllowed ? <Outlet /> : <NotAllowed />}</main>
    </div>
  )
}

export function FirstList() {
  const [first] = sectionsFor(useUser().role)
  return first ? <Navigate to={first.path} replace /> : <NotAllowed />
}
