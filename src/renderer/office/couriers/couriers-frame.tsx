import { Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { NavLink, useNavigate } from 'react-router-dom'
import { can } from '@shared/roles'
import { useUser } from '../session/session'
import { Page } from '../ui/page'
import { useShortcut } from '../ui/use-shortcut'
import styles from './couriers.module.css'
import { paths } from './paths'

const views = ['balances', 'parcels', 'handOvers', 'statements'] as const

function GoButton({
  to,
  shortcut,
  isPrimary,
  children,
}: {
  to: string
  shortcut: string
  isPrimary?: boolean
  children: string
}) {
  const navigate = useNavigate()
  const go = (): void => void navigate(to)
  useShortcut([shortcut], go)
  return (
    <Button type={isPrimary ? 'primary' : 'default'} aria-keyshortcuts={shortcut} onClick={go}>
      {children}
      <kbd aria-hidden className={styles.key}>
        {shortcut.toUpperCase()}
      </kbd>
    </Button>
  )
}

/** What the four views of couriers share: the way between them, and to the day's two jobs. */
export function CouriersFrame({ filters, children }: { filters?: ReactNode; children: ReactNode }) {
  const { t } = useTranslation(['couriers', 'office'])
  const maySettle = can(useUser().role, 'settlePayments')
  return (
    <Page
      title={t('office:menu.couriers')}
      actions={
        <>
          <GoButton to={paths.newCourier} shortcut="n">
            {t('courier.add')}
          </GoButton>
          {maySettle && (
            <GoButton to={paths.newStatement} shortcut="i">
              {t('statement.title')}
            </GoButton>
          )}
          <GoButton to={paths.newHandOver} shortcut="h" isPrimary>
            {t('handOver.title')}
          </GoButton>
        </>
      }
      toolbar={
        <>
          <nav className={styles.views} aria-label={t('views.label')}>
            {views
              .filter((view) => maySettle || view !== 'statements')
              .map((view) => (
                <NavLink key={view} to={paths[view]} end={view === 'balances'}>
                  {t(`views.${view}`)}
                </NavLink>
              ))}
          </nav>
          {filters}
        </>
      }
    >
      {children}
    </Page>
  )
}
