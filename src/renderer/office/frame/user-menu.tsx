import { LogoutOutlined } from '@ant-design/icons'
import { Dropdown, type MenuProps } from 'antd'
import { useTranslation } from 'react-i18next'
import { languageNames, languages } from '@shared/languages'
import { host } from '@renderer/host/office-host'
import { chooseLanguage } from '@renderer/locales/start-i18n'
import { useLanguage } from '@renderer/locales/use-language'
import { useSignOut, useUser } from '../session/session'
import { useLeave } from '../ui/use-unsaved-work'
import styles from './side-menu.module.css'

export function UserMenu() {
  const { t } = useTranslation('office')
  const { name, role } = useUser()
  const signOut = useSignOut()
  const leave = useLeave()

  const items: MenuProps['items'] = [
    ...languages.map((language) => ({
      key: language,
      label: <span lang={language}>{languageNames[language]}</span>,
      onClick: () => void chooseLanguage(language, host.preferences),
    })),
    { type: 'divider' },
    {
      key: 'logOut',
      icon: <LogoutOutlined aria-hidden />,
      label: t('session.logOut'),
      onClick: () => leave(() => signOut.mutate()),
    },
  ]

  return (
    <Dropdown menu={{ items, selectedKeys: [useLanguage()] }} trigger={['click']} placement="top" autoFocus>
      <button type="button" className={`${styles.entry} ${styles.user}`} aria-haspopup="menu">
        <span className={styles.initial} aria-hidden>
          {Array.from(name)[0]}
        </span>
        <span className={styles.label}>
          <bdi>{name}</bdi>
          <small>{t(`roles.${role}`)}</small>
        </span>
      </button>
    </Dropdown>
  )
}
