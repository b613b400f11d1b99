import {
  GlobalOutlined,
  LogoutOutlined,
  PlusOutlined,
  QuestionCircleOutlined,
  ShopOutlined,
  UserOutlined,
} from '@ant-design/icons'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { languageNames, languages } from '@shared/languages'
import { host } from '@renderer/host/office-host'
import { chooseLanguage } from '@renderer/locales/start-i18n'
import { useLanguage } from '@renderer/locales/use-language'
import { supports } from '../api'
import { sectionsFor } from '../frame/sections'
import { useSignOut, useUser } from '../session/session'
import { useSettingsSections } from '../settings/sections'
import { ownAccountPath } from '../staff/paths'
import { giveUpUnsavedWork, useLeave } from '../ui/use-unsaved-work'

export interface OfficeCommand {
  id: string
  label: string
  icon: ReactNode
  run: () => void
}

/** Everything that this member of staff can do from anywhere in the office. */
export function useCommands(showShortcuts: () => void): OfficeCommand[] {
  const { t } = useTranslation(['office', 'settings'])
  const currentLanguage = useLanguage()
  const { role } = useUser()
  const navigate = useNavigate()
  const signOut = useSignOut()
  const leave = useLeave()
  const settingsSections = useSettingsSections()

  function link(path: string, label: string, icon: ReactNode): OfficeCommand {
    return { id: path, label, icon, run: () => void navigate(path) }
  }

  /** Leaves the page first, so that the next person starts at home. */
  async function leaveAndSignOut(): Promise<void> {
    giveUpUnsavedWork()
    await navigate('/admin')
    signOut.mutate()
  }

  const sections = sectionsFor(role)
  const lists = sections.flatMap(({ path, label, icon, queues = [] }) => [
    link(path, t(label), icon),
    ...queues.map((queue) => link(path + queue.search, `${t(label)} · ${t(queue.label)}`, icon)),
  ])
  const otherPages = sections.flatMap(({ icon, pages = [] }) =>
    pages.map(({ path, label }) => link(path, t(label), icon)),
  )
  const additions = sections
    .flatMap((section) => section.additions ?? [])
    .map(({ path, label }) => ({ ...link(path, t(label), <PlusOutlined />), id: label }))
  const settings = (sections.some(({ label }) => label === 'menu.settings') ? settingsSections : []).map(
    ({ path, icon }) =>
      link(`/admin/settings/${path}`, `${t('menu.settings')} · ${t(`settings:sections.${path}`)}`, icon),
  )
  const otherLanguages = languages
    .filter((language) => language !== currentLanguage)
    .map((language) => ({
      id: language,
      label: `${t('language')} · ${languageNames[language]}`,
      icon: <GlobalOutlined />,
      run: () => void chooseLanguage(language, host.preferences),
    }))

  return [
    ...lists,
    ...additions,
    ...otherPages,
    ...settings,
    { id: 'preview', label: t('menu.preview'), icon: <ShopOutlined />, run: () => host.openPreview('/') },
    { id: 'shortcuts', label: t('shortcuts.title'), icon: <QuestionCircleOutlined />, run: showShortcuts },
    ...otherLanguages,
    ...(supports('staff') ? [link(ownAccountPath, t('menu.ownAccount'), <UserOutlined />)] : []),
    {
      id: 'signOut',
      label: t('session.logOut'),
      icon: <LogoutOutlined />,
      run: () => leave(() => void leaveAndSignOut()),
    },
  ]
}
