import { use, useEffect, useState } from 'react'
import type { User } from '@shared/models'
import { staffRoles } from '@shared/roles'
import { host } from '@renderer/host/office-host'
import type { Session } from '../data/query-client'
import { OverviewContext } from '../welcome/shop-gate'

function readUser(remembered = ''): User | undefined {
  const [id = '', roleName] = remembered.split(' ')
  const role = staffRoles.find((name) => name === roleName)
  return role && { id, role, name: '', email: '', phone: null, createdAt: '', updatedAt: '' }
}

/**
 * Who was last signed in to this shop, so that their screen can be drawn, and its rows asked for, while the session
 * is still being checked. It opens nothing: the server answers each request by the real session.
 */
export function useExpectedUser(session: Session | undefined): User | undefined {
  const shop = use(OverviewContext)?.current
  const key = `lastUser.${shop?.kind === 'server' ? shop.url : (shop?.kind ?? 'here')}`
  const [expected] = useState(() => readUser(host.preferences.get(key)))

  const confirmed = session ? `${session.user.id} ${session.user.role}` : ''
  const isChecked = session !== undefined
  useEffect(() => {
    if (isChecked && host.preferences.get(key) !== confirmed) host.preferences.set(key, confirmed)
  }, [key, isChecked, confirmed])
  return expected
}
