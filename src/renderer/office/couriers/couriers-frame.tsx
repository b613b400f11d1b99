import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { can } from '@shared/roles'
import { useUser } from '../session/session'
import { KeyButton } from '../ui/key-button'
import { Page } from '../ui/page'
import { PageTabs } from '../ui/page-tabs'
import { paths } from './paths'

const views = ['balances', 'parcels', 'handOvers', 'statements'] as const

interface CouriersFrameProps {
  view: (typeof views)[number]
  filters?: ReactNode
  children: ReactNode
}

/** What the four views of couriers share: the way between them, and to the day's two jobs. */
export function CouriersFrame({ view, filters, children }: CouriersFrameProps) {
  const { t } = useTranslation(['couriers', 'office'])
  const navigate = useNavigate()
  const maySettle = can(useUser().role, 'settlePayments')
  const tabs = views
    .filter((name) => maySettle || name !== 'statements')
    .map((name) => ({ to: paths[name], label: t(`views.${name}`), isCurrent: name === view }))
  return (
    <Page
      title={t('office:menu.couriers')}
      actions={
        <>
          <KeyButton letter="N" onClick={() => void navigate(paths.newCourier)}>
            {t('courier.add')}
          </KeyButton>
          {maySettle && (
            <KeyButton letter="I" onClick={() => void navigate(paths.newStatement)}>
              {t('statement.title')}
            </KeyButton>
          )}
          <KeyButton letter="H" type="primary" onClick={() => void navigate(paths.newHandOver)}>
            {t('handOver.title')}
          </KeyButton>
        </>
      }
      toolbar={
        <>
          <PageTabs label={t('views.label')} tabs={tabs} />
          {filters}
        </>
      }
    >
      {children}
    </Page>
  )
}
