import { useQuery } from '@tanstack/react-query'
import type { MouseEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { createPath, Link, useLocation } from 'react-router-dom'
import { can } from '@shared/roles'
import { isInPreview } from '../follow-preview'
import { loginPath, paths } from '../paths'
import { loadActions } from '../session/on-demand'
import { cartQuery, favoritesQuery, useUser } from '../session/session'
import { Icon, type IconName } from '../ui/icon'
import styles from './account-links.module.css'
import { UserMenu } from './user-menu'

const loginPages: string[] = [
  paths.login,
  paths.register,
  paths.forgotPassword,
  paths.verifyCode,
  paths.resetPassword,
]

function stopInPreview(event: MouseEvent): void {
  if (!isInPreview) return
  event.preventDefault()
  void loadActions().then((actions) => actions?.sayPreview())
}

export function AccountLinks() {
  const { t } = useTranslation('storefront')
  const location = useLocation()
  const user = useUser()
  const cart = useQuery(cartQuery(user)).data
  const favorites = useQuery(favoritesQuery(user)).data
  const login = loginPages.includes(location.pathname)
    ? paths.login + location.search
    : loginPath(createPath(location))

  return (
    <nav className={styles.links} aria-label={t('account.label')} onClickCapture={stopInPreview}>
      {can(user?.role, 'shop') && (
        <CountedLink
          to={paths.favorites}
          icon="heart"
          name={t('account.favorites')}
          count={favorites?.length}
        />
      )}
      {user ? (
        <UserMenu user={user} />
      ) : (
        <Link to={login} className={styles.item}>
          <Icon name="user" />
          <span className={styles.name}>{t('account.logIn')}</span>
        </Link>
      )}
      <CountedLink to={paths.cart} icon="bag" name={t('account.cart')} count={cart?.lines.length} />
    </nav>
  )
}

interface CountedLinkProps {
  to: string
  icon: IconName
  name: string
  count?: number
}

function CountedLink({ to, icon, name, count = 0 }: CountedLinkProps) {
  return (
    <Link to={to} className={styles.item} title={name} aria-label={`${name} (${count})`}>
      <Icon name={icon} />
      <span className={styles.badge} data-empty={count === 0}>
        {count}
      </span>
    </Link>
  )
}
