import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { api } from '../api'
import { keys } from '../data/query-keys'
import menu from '../frame/side-menu.module.css'

/** Stays in an admin's side menu for as long as the shop has no mail server. */
export function MailWarning() {
  const { t } = useTranslation('office')
  const { data } = useQuery({
    queryKey: [...keys.shop, 'storefront'],
    queryFn: ({ signal }) => api.storefront(signal),
  })
  if (!data || data.canSendMail) return null
  return (
    <Link to="/admin/settings/mail" className={menu.queue} data-alarm>
      <span className={menu.label}>{t('menu.noMail')}</span>
    </Link>
  )
}
