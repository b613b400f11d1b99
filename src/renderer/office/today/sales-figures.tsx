import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useEffect, useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { addDays } from '@shared/calendar'
import { formatMoney } from '@shared/money'
import {
  confirmationRate,
  deliveryRate,
  type Period,
  type SalesFigure,
  type SalesReport,
} from '@shared/reports'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { formatCount } from '../ui/format-count'
import { formatRate } from '../ui/format-rate'
import { LoadFailed } from '../ui/notice'
import { ordersBehind } from './figure-address'
import { FigurePanel, loadChart, PanelOutline } from './figure-panel'
import { figuresOf } from './figure-rows'
import { PeriodPicker, usePeriod } from './period-picker'
import { Tile, TileOutline } from './tile'
import styles from './today.module.css'

const liveDaysMax = 7

export function SalesFigures() {
  const { t } = useTranslation('today')
  const { period } = usePeriod()
  // A long period is too dear to sum up again at each of a busy shop's changes.
  const isLive = period.to < addDays(period.from, liveDaysMax)
  const { data, error, isPlaceholderData, refetch } = useQuery({
    queryKey: [...(isLive ? keys.shop : []), 'sales', period],
    queryFn: async ({ signal }) => ({ ...period, report: await api.reports.sales(period, signal) }),
    // The last period stays in view meanwhile, with its own links, so that the page keeps its place.
    placeholderData: keepPreviousData,
    gcTime: 0,
    refetchInterval: 60_000,
  })

  // The charts' code comes while the figures are summed. If it fails, the first chart says so.
  useEffect(() => void loadChart().catch(() => {}), [])

  function content() {
    if (data) return <Report {...data} />
    return error ? <LoadFailed error={error} onRetry={refetch} /> : <ReportOutline />
  }

  return (
    <section className={styles.part} aria-label={t('sales')}>
      <header>
        <h2>{t('sales')}</h2>
        <PeriodPicker />
      </header>
      <div className={styles.report} aria-busy={isPlaceholderData}>
        {content()}
      </div>
    </section>
  )
}

/** As large as the report, so that nothing moves when it arrives. */
function ReportOutline() {
  const { t } = useTranslation('today')
  return (
    <>
      <ul className={styles.tiles} aria-busy>
        {(['sales', 'orders', 'confirmationRate', 'deliveryRate'] as const).map((name) => (
          <TileOutline key={name} label={t(name)} />
        ))}
      </ul>
      <div className={styles.panels}>
        {(['sales', 'bestSellers', 'byCity', 'byCourier'] as const).map((name) => (
          <PanelOutline key={name} title={t(name)} />
        ))}
      </div>
    </>
  )
}

function Report({ report, from, to }: Period & { report: SalesReport }) {
  const { t } = useTranslation('today')
  const language = useLanguage()
  const panels = useMemo(() => figuresOf(report, { from, to }, t, language), [report, from, to, t, language])
  const { total } = report
  const behind = (figure: SalesFigure): string => ordersBehind({ figure, from, to })
  const countOf = (figure: SalesFigure) => (
    <Link to={behind(figure)}>
      {t(`figures.${figure}`)} {formatCount(total[figure], language)}
    </Link>
  )

  return (
    <>
      <ul className={styles.tiles}>
        <Tile label={t('sales')} value={formatMoney(total.salesCentimes, language)} to={behind('sold')}>
          {countOf('sold')}
        </Tile>
        <Tile label={t('orders')} value={formatCount(total.placed, language)} to={behind('placed')} />
        <Tile
          label={t('confirmationRate')}
          value={formatRate(confirmationRate(total), language)}
          to={behind('confirmed')}
        >
          {countOf('confirmed')}
          {countOf('dropped')}
        </Tile>
        <Tile
          label={t('deliveryRate')}
          value={formatRate(deliveryRate(total), language)}
          to={behind('delivered')}
        >
          {countOf('delivered')}
          {countOf('refused')}
        </Tile>
      </ul>
      <div className={styles.panels}>
        {Object.entries(panels).map(([name, figures]) => (
          <FigurePanel key={name} figures={figures} />
        ))}
      </div>
    </>
  )
}
