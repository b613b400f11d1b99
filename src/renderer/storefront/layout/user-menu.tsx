import { useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, useNavigate } from 'react-router-dom'
import type { User } from '@shared/models'
import { can } from '@shared/roles'
import { paths } from '../paths'
import { loadActions } from '../session/on-demand'
import { Icon } from '../ui/icon'
import styles from './account-links.module.css'

export function UserMenu({ user }: { user: User }) {
  const { t } = useTranslation('storefront')
  const navigate = useNavigate()
  const [isOpen, setIsOpen] = useState(false)
  const button = useRef<HTMLButtonElement>(null)

  useEffect(() => {
    if (!isOpen) return
    const listening = new AbortController()
    const { signal } = listening
    function closeUnlessOnButton(event: Event): void {
      if (!button.current?.contains(event.target as Node)) setIsOpen(false)
    }
    function closeOnEscape(event: KeyboardEvent): void {
      if (event.key !== 'Escape') return
      setIsOpen(false)
      button.current?.focus()
    }
    document.addEventListener('click', closeUnlessOnButton, { signal })
    document.addEventListener('keydown', closeOnEscape, { signal })
    return () => listening.abort()
  }, [isOpen])

  return (
    <div className={styles.user}>
      <button
        ref={button}
        type="button"
        className={styles.item}
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        <Icon name="user" />
        <bdi className={styles.name}>{user.name}</bdi>
      </button>
      <div className={styles.menu} hidden={!isOpen}>
        {can(user.role, 'enterOffice') ? (
          <a href={paths.controlPanel}>{t('account.controlPanel')}</a>
        ) : (
          <>
            <Link to={paths.profile}>{t('account.profile')}</Link>
            <Link to={paths.orders}>{t('account.orders')}</Link>
          </>
        )}
        <hr />
        <button type="button" onClick={() => void loadActions().then((actions) => actions?.logOut(navigate))}>
          {t('account.logOut')}
        </button>
      </div>
    </div>
  )
}
