import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import menu from '../frame/side-menu.module.css'
import { storefrontQuery } from './use-settings'

/** Stays in an admin's side menu for as long as the shop has no mail server. */
export function MailWarning() {
  const { t } = useTranslation('office')
  const { data } = useQuery(storefrontQuery)
  if (!data || data.canSendMail) return null
  return (
    <Link to="/admin/settings/mail" className={menu.queue} data-alarm>
      <span className={menu.label}>{t('menu.noMail')}</span>
    </Link>
  )
}
