import { useTranslation } from 'react-i18next'
import { NavLink, Outlet } from 'react-router-dom'
import { paths } from '../paths'
import { useShopper } from '../session/require-shopper'
import { Icon } from '../ui/icon'
import styles from './account.module.css'

const sections = [
  { name: 'orders', icon: 'bag' },
  { name: 'favorites', icon: 'heart' },
  { name: 'profile', icon: 'user' },
] as const

export function AccountLayout() {
  const { t } = useTranslation('shopper')
  const user = useShopper()
  return (
    <div className={styles.layout}>
      <nav className={styles.sections} aria-label={t('account')}>
        {sections.map(({ name, icon }) => (
          <NavLink key={name} to={paths[name]}>
            <Icon name={icon} />
            {t(`${name}.title`)}
          </NavLink>
        ))}
      </nav>
      <div>
        <Outlet context={user} />
      </div>
    </div>
  )
}
