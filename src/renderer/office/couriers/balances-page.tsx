import { useTranslation } from 'react-i18next'
import { Link, Outlet } from 'react-router-dom'
import type { WireBalance, WireFigure } from '@shared/contract/couriers'
import { ageBands } from '@shared/parcels'
import { Pill } from '../ui/pill'
import { NoCourier } from './courier-choice'
import { CouriersFrame } from './couriers-frame'
import styles from './couriers.module.css'
import { Dirhams } from './dirhams'
import { ageOf, useAgeWords } from './parcels/ages'
import { parcelsWhere, paths } from './paths'
import { useBalances } from './use-couriers'

function Figure({
  figure,
  where,
  isMain,
}: {
  figure: WireFigure
  where: Record<string, string>
  isMain?: boolean
}) {
  const { t } = useTranslation('couriers')
  return (
    <td data-number>
      {figure.parcels === 0 ? (
        <span className={styles.quiet}>—</span>
      ) : (
        <Link to={parcelsWhere(where)} className={styles.figure} data-main={isMain}>
          <Dirhams amount={figure.amount} />
          <small>{t('parcelCount', { count: figure.parcels })}</small>
        </Link>
      )}
    </td>
  )
}

/** The rows of one courier, or without one, of them all. */
function Figures({
  balance,
  courier = '',
}: {
  balance: Omit<WireBalance, 'courier' | 'overdue'>
  courier?: string
}) {
  return (
    <>
      <Figure figure={balance.out} where={{ courier, state: 'out' }} />
      <Figure figure={balance.refused} where={{ courier, state: 'refused' }} />
      <Figure figure={balance.owed} where={{ courier, owed: 'any' }} isMain />
      {balance.ages.map((figure, band) => (
        <Figure key={band} figure={figure} where={{ courier, owed: ageOf(band) }} />
      ))}
    </>
  )
}

function totalOf(balances: WireBalance[]) {
  const add = (figures: WireFigure[]): WireFigure => ({
    parcels: figures.reduce((sum, { parcels }) => sum + parcels, 0),
    amount: figures.reduce((sum, { amount }) => sum + amount, 0),
  })
  return {
    out: add(balances.map(({ out }) => out)),
    refused: add(balances.map(({ refused }) => refused)),
    owed: add(balances.map(({ owed }) => owed)),
    ages: ageBands.map((_, band) => add(balances.flatMap(({ ages }) => ages[band] ?? []))),
  }
}

function BalanceTable({ balances }: { balances: WireBalance[] }) {
  const { t } = useTranslation('couriers')
  const ageWords = useAgeWords()
  return (
    <div className={styles.scroller}>
      <table className={styles.table} data-roomy aria-label={t('views.balances')}>
        <thead>
          <tr>
            <th>{t('columns.courier')}</th>
            <th data-number>{t('states.out')}</th>
            <th data-number>{t('balances.refused')}</th>
            <th data-number>{t('columns.owed')}</th>
            {ageBands.map((_, band) => (
              <th key={band} data-number>
                {ageWords(ageOf(band))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {balances.map(({ courier, overdue, ...balance }) => (
            <tr key={courier._id}>
              <th scope="row">
                <div className={styles.courier}>
                  <Link to={paths.courier(courier._id)}>
                    <bdi>{courier.name}</bdi>
                  </Link>
                  {overdue.parcels > 0 && (
                    <Link to={parcelsWhere({ courier: courier._id, owed: `${courier.payoutDays + 1}-` })}>
                      <Pill tone="danger">
                        {t('balances.overdue')}&nbsp;
                        <Dirhams amount={overdue.amount} />
                      </Pill>
                    </Link>
                  )}
                </div>
              </th>
              <Figures balance={balance} courier={courier._id} />
            </tr>
          ))}
        </tbody>
        {balances.length > 1 && (
          <tfoot>
            <tr>
              <th scope="row">{t('balances.all')}</th>
              <Figures balance={totalOf(balances)} />
            </tr>
          </tfoot>
        )}
      </table>
      <p className={styles.footnote}>{t('balances.hint')}</p>
    </div>
  )
}

export function BalancesPage() {
  const balances = useBalances()
  return (
    <CouriersFrame view="balances">
      {balances.data?.length ? <BalanceTable balances={balances.data} /> : <NoCourier query={balances} />}
      <Outlet />
    </CouriersFrame>
  )
}
