import type { TFunction } from 'i18next'
import { decimalText, type Language } from '@shared/languages'
import { limits } from '@shared/limits'
import type { Coupon, CouponFields } from '@shared/models'
import type { GridColumn } from '../grid/columns'
import { amountText, andThen, cellReaders, orEmpty } from '../grid/sheet/cell-readers'
import { readDay, writeDay } from '../ui/typed-day'
import { readPercent } from './coupon-values'

/** How each of a coupon's fields is copied as text, and edited. */
export function couponCells(
  t: TFunction<['recordForm', 'sheet', 'coupons']>,
  language: Language,
): Record<keyof CouponFields, Pick<GridColumn<Coupon>, 'text' | 'edit'>> {
  const readers = cellReaders(t)

  const day = readers.required<string>((typed) => {
    const value = readDay(typed)
    return value ? { value } : { problem: t('coupons:rules.notDay') }
  })

  const percent = readers.required<number>((typed) => {
    const value = readPercent(typed)
    if (!value) return { problem: t('coupons:rules.notPercent') }
    return value > 100 ? { problem: t('coupons:rules.above100') } : { value }
  })

  const inOrder = (problem: string) => (coupon: Coupon) =>
    coupon.firstDay && coupon.firstDay > coupon.lastDay ? problem : undefined

  const answers = [
    { id: 'yes', name: t('coupons:yes'), aliases: ['yes', 'oui', 'نعم', 'true', 'vrai', '1'] },
    { id: 'no', name: t('coupons:no'), aliases: ['no', 'non', 'لا', 'false', 'faux', '0'] },
  ]

  return {
    name: {
      text: ({ name }) => name,
      edit: { field: 'name', read: readers.text({ max: limits.couponNameMax }) },
    },
    percent: {
      text: (coupon) => decimalText(String(coupon.percent), language),
      edit: { field: 'percent', read: percent },
    },
    firstDay: {
      text: ({ firstDay }) => writeDay(firstDay ?? ''),
      edit: {
        field: 'firstDay',
        read: orEmpty(day, null),
        check: inOrder(t('coupons:rules.startsAfterEnd')),
      },
    },
    lastDay: {
      text: ({ lastDay }) => writeDay(lastDay),
      edit: { field: 'lastDay', read: day, check: inOrder(t('sheet:problems.endsBeforeStart')) },
    },
    minTotalCentimes: {
      text: ({ minTotalCentimes }) => amountText(minTotalCentimes, language),
      edit: { field: 'minTotalCentimes', read: orEmpty(readers.amount({ zeroAllowed: true }), null) },
    },
    maxUses: {
      text: ({ maxUses }) => String(maxUses ?? ''),
      edit: { field: 'maxUses', read: orEmpty(readers.count(1), null) },
    },
    oncePerCustomer: {
      text: ({ oncePerCustomer }) => t(oncePerCustomer ? 'coupons:yes' : 'coupons:no'),
      edit: {
        field: 'oncePerCustomer',
        choices: answers,
        read: (text, choices) =>
          andThen(orEmpty(readers.choice, null)(text, choices), (answer) => ({
            value: answer?.id === 'yes',
          })),
      },
    },
  }
}
