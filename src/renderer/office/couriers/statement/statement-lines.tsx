import { Button } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { StatementLine } from '@shared/contract/statements'
import { formatMoney, toCentimes } from '@shared/money'
import { orderStatuses } from '@shared/order-status'
import { type Verdict, verdicts } from '@shared/parcels'
import { useLanguage } from '@renderer/locales/use-language'
import { OrderNumber } from '../../orders/order-facts'
import { Pager } from '../../ui/pager'
import { Pill, type Tone } from '../../ui/pill'
import styles from '../couriers.module.css'
import { Dirhams } from '../dirhams'

const tones: Record<Verdict, Tone> = {
  paid: 'success',
  short: 'warning',
  over: 'warning',
  delivered: 'info',
  refused: 'info',
  fee: 'info',
  seen: 'neutral',
  pending: 'neutral',
  total: 'neutral',
  unknown: 'danger',
  'unknown-word': 'danger',
  impossible: 'danger',
  unreadable: 'danger',
}

/** The lines that are left out and want a person's attention. */
export const isLeftOut = ({ verdict }: StatementLine): boolean => tones[verdict] === 'danger'

const linesPerPage = 100

function Remarks({ line: { verdict, gap = 0, order, notes, problem } }: { line: StatementLine }) {
  const { t } = useTranslation(['couriers', 'orders'])
  const amount = formatMoney(toCentimes(Math.abs(gap)), useLanguage())
  const status = orderStatuses.find((one) => one === order?.status)
  const remarks = [
    gap !== 0 && t(gap > 0 ? 'statement.staysOwed' : 'statement.tooMuch', { amount }),
    verdict === 'impossible' &&
      notes.length === 0 &&
      status &&
      t('statement.orderIs', { status: t(`orders:status.${status}`) }),
    ...notes.map((note) => t(`notes.${note}`)),
    problem,
  ]
  return <small>{remarks.filter(Boolean).join(' ')}</small>
}

export function StatementLines({ lines }: { lines: StatementLine[] }) {
  const { t } = useTranslation('couriers')
  const [view, setView] = useState<{ only?: Verdict; page: number }>({ page: 1 })
  const having = (wanted: Verdict): StatementLine[] => lines.filter(({ verdict }) => verdict === wanted)
  const found = verdicts.filter((verdict) => having(verdict).length > 0)
  const only = found.find((verdict) => verdict === view.only)
  const shown = only ? having(only) : lines
  const page = Math.min(view.page, Math.ceil(shown.length / linesPerPage))

  return (
    <>
      <div className={styles.chips} role="group" aria-label={t('statement.filter')}>
        {[undefined, ...found].map((verdict) => (
          <Button
            key={verdict ?? ''}
            size="small"
            type={verdict === only ? 'primary' : 'default'}
            aria-pressed={verdict === only}
            onClick={() => setView({ only: verdict, page: 1 })}
          >
            {verdict ? t(`verdicts.${verdict}`) : t('statement.all')}{' '}
            <b>{(verdict ? having(verdict) : lines).length}</b>
          </Button>
        ))}
        <Pager
          current={page}
          pageSize={linesPerPage}
          total={shown.length}
          onChange={(next) => setView({ only, page: next })}
        />
      </div>
      <div className={styles.scroller} role="region" aria-label={t('columns.lines')} tabIndex={0}>
        <table className={styles.table}>
          <thead>
            <tr>
              <th>{t('columns.row')}</th>
              <th>{t('columns.tracking')}</th>
              <th>{t('columns.order')}</th>
              <th>{t('fields.status')}</th>
              <th data-number>{t('columns.due')}</th>
              <th data-number>{t('columns.collected')}</th>
              <th data-number>{t('columns.fees')}</th>
              <th>{t('columns.result')}</th>
            </tr>
          </thead>
          <tbody>
            {shown.slice((page - 1) * linesPerPage, page * linesPerPage).map((line) => (
              <tr key={line.row}>
                <td className={styles.quiet}>{line.row}</td>
                <th scope="row">
                  <bdi>{line.reference}</bdi>
                </th>
                <td>{line.order && <OrderNumber number={line.order.number} />}</td>
                <td>
                  <bdi>{line.word}</bdi>
                </td>
                <td data-number>
                  <Dirhams amount={line.due} />
                </td>
                <td data-number>
                  <Dirhams amount={line.cash} />
                </td>
                <td data-number>
                  <Dirhams amount={line.fee} />
                </td>
                <td className={styles.result}>
                  <Pill tone={tones[line.verdict]}>{t(`verdicts.${line.verdict}`)}</Pill>
                  <Remarks line={line} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  )
}
