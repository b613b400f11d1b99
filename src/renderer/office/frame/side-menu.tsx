import { ShopOutlined } from '@ant-design/icons'
import { useQuery } from '@tanstack/react-query'
import { Tooltip } from 'antd'
import { Fragment, Suspense } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, useLocation } from 'react-router-dom'
import { can } from '@shared/roles'
import { host } from '@renderer/host/office-host'
import { useLanguage } from '@renderer/locales/use-language'
import { api, supports } from '../api'
import { Commands } from '../commands/commands'
import { keys } from '../data/query-keys'
import { useShop } from '../data/use-shop'
import { LiveSign } from '../live/live-sign'
import { useUser } from '../session/session'
import { formatCount } from '../ui/format-count'
import { Logo } from '../ui/logo'
import { Pill } from '../ui/pill'
import unseen from '../ui/unseen.module.css'
import type { Queue } from './queues'
import { homePath, menuGroups, type Section, sectionsFor } from './sections'
import styles from './side-menu.module.css'
import { UserMenu } from './user-menu'
import { Warnings } from './warnings'

export function SideMenu() {
  const { t } = useTranslation('office')
  const shop = useShop()
  const { role } = useUser()
  const sections = sectionsFor(role)
  const inGroup = (name: Section['group']) => sections.filter(({ group }) => group === name)
  const linksOf = (group: Section['group']) =>
    inGroup(group).map((section) => <SectionLinks key={section.path} section={section} />)
  return (
    <aside className={styles.side}>
      <div className={styles.shop}>
        <Logo size={26} />
        <bdi className={styles.label} title={shop?.name}>
          {shop?.name}
        </bdi>
        {shop?.isDemo && <Pill tone="warning">{t('menu.demo')}</Pill>}
      </div>
      <Commands className={styles.entry} />
      <nav className={styles.menu} aria-label={t('menu.label')}>
        <div className={styles.sections}>
          {linksOf('top')}
          {menuGroups.map((group) => (
            <Fragment key={group}>
              {inGroup(group).length > 0 && <p className={styles.heading}>{t(`menu.groups.${group}`)}</p>}
              {linksOf(group)}
            </Fragment>
          ))}
          {can(role, 'manageSettings') && supports('settings') && <Warnings />}
        </div>
        <LiveSign />
        <button type="button" className={styles.entry} onClick={() => host.openPreview('/')}>
          <ShopOutlined aria-hidden />
          <span className={styles.label}>{t('menu.preview')}</span>
        </button>
        <div className={styles.foot}>
          <UserMenu />
          {inGroup('foot').map((section) => (
            <IconLink key={section.path} section={section} />
          ))}
        </div>
      </nav>
    </aside>
  )
}

function isWithin({ path, pages = [], drawerPaths = [] }: Section, pathname: string): boolean {
  if (path === homePath) return pathname === path
  return [path, ...pages.map((page) => page.path), ...drawerPaths].some((start) => pathname.startsWith(start))
}

function IconLink({ section }: { section: Section }) {
  const { t } = useTranslation('office')
  const { path, label, icon } = section
  const isOpen = isWithin(section, useLocation().pathname)
  return (
    <Tooltip title={t(label)}>
      <Link to={path} className={styles.entry} aria-current={isOpen ? 'page' : undefined}>
        <span aria-hidden>{icon}</span>
        <span className={unseen.unseen}>{t(label)}</span>
      </Link>
    </Tooltip>
  )
}

function SectionLinks({ section }: { section: Section }) {
  const { t } = useTranslation('office')
  const { pathname, search } = useLocation()
  const { path, queues = [], Badge } = section
  const isOpen = isWithin(section, pathname)
  const openQueue = isOpen ? queues.find((queue) => queue.search === search) : undefined
  return (
    <>
      <Link to={path} className={styles.entry} aria-current={isOpen && !openQueue ? 'page' : undefined}>
        <span aria-hidden>{section.icon}</span>
        <span className={styles.label}>{t(section.label)}</span>
        <Suspense>{Badge && <Badge className={styles.count} />}</Suspense>
      </Link>
      {queues.map((queue) => (
        <QueueLink key={queue.label} path={path} queue={queue} isOpen={queue === openQueue} />
      ))}
    </>
  )
}

function QueueLink({ path, queue, isOpen }: { path: string; queue: Queue; isOpen: boolean }) {
  const { t } = useTranslation('office')
  const language = useLanguage()
  const query = { filters: queue.filters, limit: 1 }
  const { data: count = 0 } = useQuery({
    queryKey: [...keys.list(queue.records, query), 'total'],
    queryFn: async ({ signal }) => (await api[queue.records].list(query, signal)).total,
  })
  if (queue.isAlarm && count === 0) return null
  return (
    <Link
      to={path + queue.search}
      className={styles.queue}
      data-alarm={queue.isAlarm}
      aria-current={isOpen ? 'page' : undefined}
    >
      <span className={styles.label}>{t(queue.label)}</span>
      {count > 0 && <span className={styles.count}>{formatCount(count, language)}</span>}
    </Link>
  )
}
