import {
  BellOutlined,
  BugOutlined,
  CheckOutlined,
  GlobalOutlined,
  LogoutOutlined,
  UserOutlined,
} from '@ant-design/icons'
import type { MenuProps } from 'antd'
import { lazy, Suspense, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { directionOf, languageNames, languages } from '@shared/languages'
import { can } from '@shared/roles'
import { host } from '@renderer/host/office-host'
import { chooseLanguage } from '@renderer/locales/start-i18n'
import { useLanguage } from '@renderer/locales/use-language'
import { supports } from '../api'
import { useOrderAlertsSwitch } from '../live/order-alerts'
import { useSignOut, useUser } from '../session/session'
import { ownAccountPath } from '../staff/paths'
import { ButtonMenu } from '../ui/button-menu'
import { useLeave } from '../ui/use-unsaved-work'
import styles from './side-menu.module.css'

const DiagnosticsDialog = lazy(async () => ({
  default: (await import('../diagnostics/diagnostics-dialog')).DiagnosticsDialog,
}))

export function UserMenu() {
  const { t } = useTranslation('office')
  const { name, role } = useUser()
  const currentLanguage = useLanguage()
  const signOut = useSignOut()
  const navigate = useNavigate()
  const leave = useLeave()
  const alerts = useOrderAlertsSwitch()
  const [showsDiagnostics, setShowsDiagnostics] = useState(false)

  const alertsItem = {
    key: 'alerts',
    role: 'menuitemcheckbox',
    'aria-checked': alerts.isOn,
    icon: <BellOutlined aria-hidden />,
    label: t('alerts.switch'),
    extra: alerts.isOn && <CheckOutlined aria-hidden />,
    onClick: () => void alerts.toggle(),
  }
  const accountItem = {
    key: 'account',
    icon: <UserOutlined aria-hidden />,
    label: t('menu.ownAccount'),
    onClick: () => void navigate(ownAccountPath),
  }
  const items: MenuProps['items'] = [
    ...languages.map((language) => ({
      key: language,
      icon: <GlobalOutlined aria-hidden />,
      'aria-current': language === currentLanguage,
      extra: language === currentLanguage && <CheckOutlined aria-hidden />,
      label: <span lang={language}>{languageNames[language]}</span>,
      onClick: () => void chooseLanguage(language, host.preferences),
    })),
    { type: 'divider' },
    can(role, 'manageOrders') && supports('events') ? alertsItem : null,
    supports('staff') ? accountItem : null,
    {
      key: 'diagnostics',
      icon: <BugOutlined aria-hidden />,
      label: t('diagnostics.copy'),
      onClick: () => setShowsDiagnostics(true),
    },
    {
      key: 'logOut',
      icon: <LogoutOutlined aria-hidden />,
      label: t('session.logOut'),
      onClick: () => leave(() => signOut.mutate()),
    },
  ]

  return (
    <>
      <ButtonMenu
        menu={{ items }}
        placement={directionOf(currentLanguage) === 'rtl' ? 'topRight' : 'topLeft'}
      >
        <button type="button" className={`${styles.entry} ${styles.user}`}>
          <span className={styles.initial} aria-hidden>
            {Array.from(name)[0]}
          </span>
          <span className={styles.label}>
            <bdi title={name}>{name}</bdi>
            <small>{t(`roles.${role}`)}</small>
          </span>
        </button>
      </ButtonMenu>
      <Suspense>
        {showsDiagnostics && <DiagnosticsDialog onClose={() => setShowsDiagnostics(false)} />}
      </Suspense>
    </>
  )
}
