import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { formatDay } from '@shared/calendar'
import { type CouponState, couponState } from '@shared/coupon-state'
import { formatVatRate } from '@shared/vat'
import type { Coupon } from '@shared/models'
import { formatMoney } from '@shared/money'
import type { CouponQuery } from '@renderer/api/list-query'
import { useLanguage } from '@renderer/locales/use-language'
import type { GridColumn } from '../grid/columns'
import { CellText } from '../grid/grid-row'
import { formatCount } from '../ui/format-count'
import { Money } from '../ui/money'
import { Pill, type Tone } from '../ui/pill'
import { couponCells } from './coupon-cells'

const tones: Record<CouponState, Tone> = {
  running: 'success',
  scheduled: 'info',
  expired: 'neutral',
  usedUp: 'warning',
}

export function useCouponColumns(today: string): GridColumn<Coupon, CouponQuery>[] {
  const { t } = useTranslation('coupons')
  const { t: cellWords } = useTranslation(['recordForm', 'sheet', 'coupons'])
  const language = useLanguage()
  return useMemo(() => {
    const cells = couponCells(cellWords, language)
    const extraCondition = { needs: 'coupon-conditions', isExtra: true } as const

    function conditions({ minTotalCentimes, oncePerCustomer }: Coupon) {
      const minimum = minTotalCentimes && t('from', { amount: formatMoney(minTotalCentimes, language) })
      const words = [minimum, oncePerCustomer && t('labels.oncePerCustomer')].filter(Boolean)
      return words.join(' · ')
    }

    function statePill(coupon: Coupon) {
      const state = couponState(coupon, today)
      return <Pill tone={tones[state]}>{t(`states.${state}`)}</Pill>
    }

    return [
      {
        ...cells.name,
        id: 'name',
        isName: true,
        title: t('columns.name'),
        width: 140,
        grow: 2,
        sort: 'name',
        cell: ({ name }) => name,
      },
      {
        ...cells.percent,
        id: 'percent',
        title: t('columns.percent'),
        width: 96,
        align: 'end',
        sort: 'percent',
        cell: ({ percent }) => formatVatRate(percent, language),
      },
      {
        id: 'conditions',
        title: t('columns.conditions'),
        width: 160,
        grow: 3,
        needs: 'coupon-conditions',
        text: conditions,
        cell: (coupon) => <CellText isQuiet>{conditions(coupon)}</CellText>,
      },
      {
        ...cells.minTotalCentimes,
        ...extraCondition,
        id: 'minTotal',
        title: t('labels.minTotalCentimes'),
        width: 136,
        align: 'end',
        cell: ({ minTotalCentimes }) => minTotalCentimes !== null && <Money centimes={minTotalCentimes} />,
      },
      {
        ...cells.maxUses,
        ...extraCondition,
        id: 'maxUses',
        title: t('labels.maxUses'),
        width: 128,
        align: 'end',
        cell: ({ maxUses }) => maxUses && formatCount(maxUses, language),
      },
      {
        ...cells.oncePerCustomer,
        ...extraCondition,
        id: 'oncePerCustomer',
        title: t('labels.oncePerCustomer'),
        width: 148,
        cell: ({ oncePerCustomer }) => t(oncePerCustomer ? 'yes' : 'no'),
      },
      {
        ...cells.firstDay,
        id: 'firstDay',
        title: t('columns.firstDay'),
        needs: 'coupon-conditions',
        width: 116,
        cell: ({ firstDay }) => firstDay && <CellText isQuiet>{formatDay(firstDay, language)}</CellText>,
      },
      {
        ...cells.lastDay,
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
        text: ({ uses }) => String(uses),
        needs: 'coupon-conditions',
        cell: ({ uses, maxUses }) =>
          maxUses === null ? formatCount(uses, language) : t('usesOf', { uses, max: maxUses }),
      },
      {
        id: 'state',
        title: t('columns.state'),
        width: 112,
        text: (coupon) => t(`states.${couponState(coupon, today)}`),
        cell: statePill,
      },
    ]
  }, [t, cellWords, language, today])
}
