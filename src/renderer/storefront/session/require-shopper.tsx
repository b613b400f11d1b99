import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { createPath, Navigate, Outlet, useLocation, useOutletContext } from 'react-router-dom'
import type { User } from '@shared/models'
import { can } from '@shared/roles'
import { loginPath, paths } from '../paths'
import controls from '../ui/controls.module.css'
import { Loaded, Skeleton } from '../ui/loaded'
import { Notice } from '../ui/notice'
import { userQuery } from './session'

/** The shopper whose page this is, for the routes under `RequireShopper`. */
export const useShopper = (): User => useOutletContext<User>()

export function RequireShopper() {
  const location = useLocation()
  const query = useQuery(userQuery)
  return (
    <Loaded query={query} skeleton={<Skeleton height="320px" />}>
      {(user) => {
        if (!user) return <Navigate to={loginPath(createPath(location))} replace />
        return can(user.role, 'shop') ? <Outlet key={user.id} context={user} /> : <StaffNotice />
      }}
    </Loaded>
  )
}

export function StaffNotice() {
  const { t } = useTranslation('shopper')
  return (
    <Notice isPage icon="user" title={t('staff.title')} hint={t('staff.hint')}>
      <a href={paths.controlPanel} className={controls.button}>
        {t('staff.office')}
      </a>
    </Notice>
  )
}
