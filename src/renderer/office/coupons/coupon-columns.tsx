import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { formatDay } from '@shared/calendar'
import type { Coupon } from '@shared/models'
import { formatMoney } from '@shared/money'
import type { CouponQuery } from '@renderer/api/list-query'
import { useLanguage } from '@renderer/locales/use-language'
import type { GridColumn } from '../grid/columns'
import { CellText } from '../grid/grid-row'
import { formatCount } from '../ui/format-count'
import { Pill, type Tone } from '../ui/pill'
import { type CouponState, couponState } from '@shared/coupon-state'

const tones: Record<CouponState, Tone> = {
  running: 'success',
  scheduled: 'info',
  expired: 'neutral',
  usedUp: 'warning',
}

export function useCouponColumns(today: string): GridColumn<Coupon, CouponQuery>[] {
  const { t } = useTranslation('coupons')
  const language = useLanguage()
  return useMemo(() => {
    function conditions({ minTotalCentimes, oncePerCustomer }: Coupon) {
      const minimum = minTotalCentimes && t('from', { amount: formatMoney(minTotalCentimes, language) })
      const words = [minimum, oncePerCustomer && t('labels.oncePerCustomer')].filter(Boolean)
      return <CellText isQuiet>{words.join(' · ')}</CellText>
    }

    function statePill(coupon: Coupon) {
      const state = couponState(coupon, today)
      return <Pill tone={tones[state]}>{t(`states.${state}`)}</Pill>
    }

    return [
      { id: 'name', title: t('columns.name'), width: 140, grow: 2, sort: 'name', cell: ({ name }) => name },
      {
        id: 'percent',
        title: t('columns.percent'),
        width: 96,
        align: 'end',
        sort: 'percent',
        cell: ({ percent }) => `${formatCount(percent, language)}%`,
      },
      {
        id: 'conditions',
        title: t('columns.conditions'),
        width: 160,
        grow: 3,
        needs: 'coupon-conditions',
        cell: conditions,
      },
      {
        id: 'firstDay',
        title: t('columns.firstDay'),
        needs: 'coupon-conditions',
        width: 116,
        cell: ({ firstDay }) => firstDay && <CellText isQuiet>{formatDay(firstDay, language)}</CellText>,
      },
      {
        id: 'lastDay',
        title: t('columns.lastDay'),
        width: 116,
        sort: 'lastDay',
        cell: ({ lastDay }) => formatDay(lastDay, language),
      },
      {
        id: 'uses',
        title: t('columns.uses'),
        width: 112,
        align: 'end',
        sort: 'uses',
        needs: 'coupon-conditions',
        cell: ({ uses, maxUses }) =>
          maxUses === null ? formatCount(uses, language) : t('usesOf', { uses, max: maxUses }),
      },
      { id: 'state', title: t('columns.state'), width: 112, cell: statePill },
    ]
  }, [t, language, today])
}
