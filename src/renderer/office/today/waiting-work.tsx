import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { formatMoney } from '@shared/money'
import { type WaitingFigure, waitingFigures } from '@shared/reports'
import { can } from '@shared/roles'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { useUser } from '../session/session'
import { formatCount } from '../ui/format-count'
import { LoadFailed } from '../ui/notice'
import { ordersBehind } from './figure-address'
import { Tile } from './tile'
import styles from './today.module.css'

/** Where each kind of work is done. */
const workPaths: Record<WaitingFigure, string> = {
  callDue: '/admin/confirm',
  toPack: '/admin/pack',
  toHandOver: '/admin/couriers/hand-over',
  returnAwaited: '/admin/returns',
}

export function WaitingWork() {
  const { t } = useTranslation('today')
  const language = useLanguage()
  const { role } = useUser()
  const {
    data: waiting,
    error,
    refetch,
  } = useQuery({
    queryKey: [...keys.shop, 'waiting'],
    queryFn: ({ signal }) => api.reports.waiting(signal),
    // A call falls due by the clock, which no event announces.
    refetchInterval: 60_000,
  })
  if (error && !waiting) return <LoadFailed error={error} onRetry={refetch} />

  return (
    <section className={styles.part} aria-label={t('waiting')}>
      <h2>{t('waiting')}</h2>
      <ul className={styles.tiles}>
        {waitingFigures.map((figure) => (
          <Tile
            key={figure}
            label={t(`figures.${figure}`)}
            value={waiting && formatCount(waiting[figure], language)}
            to={ordersBehind({ figure })}
          >
            <Link to={workPaths[figure]}>{t(`work.${figure}`)}</Link>
          </Tile>
        ))}
        <LowStock />
        {can(role, 'settlePayments') && (
          <Tile
            label={t('figures.cashOwed')}
            value={waiting && formatMoney(waiting.cashOwedCentimes ?? 0, language)}
            to={ordersBehind({ figure: 'cashOwed' })}
          >
            <Link to="/admin/couriers">{t('work.cashOwed')}</Link>
          </Tile>
        )}
      </ul>
    </section>
  )
}

function LowStock() {
  const { t } = useTranslation('today')
  const language = useLanguage()
  const { data: low } = useQuery({
    queryKey: [...keys.shop, 'waiting', 'lowStock'],
    queryFn: ({ signal }) => api.warehouse.lowStock({ page: 1, limit: 1 }, signal),
  })
  return (
    <Tile label={t('lowStock')} value={low && formatCount(low.total, language)} to="/admin/stock">
      <Link to="/admin/stock/receive">{t('work.lowStock')}</Link>
    </Tile>
  )
}
