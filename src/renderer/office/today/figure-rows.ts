/** A sales report as rows of figures, from which both a chart and its table are drawn. */
import type { TFunction } from 'i18next'
import { cityNameIn } from '@shared/cities'
import type { Language } from '@shared/languages'
import { formatMoney, toDirhams } from '@shared/money'
import { confirmationRate, deliveryRate, type Period, type SalesReport } from '@shared/reports'
import { formatCount } from '../ui/format-count'
import { formatRate } from '../ui/format-rate'
import { ordersBehind, type OrderSet } from './figure-address'
import { formatPeriod } from './period'

interface FigureCell {
  value: number | null
  text: string
  /** The address of the orders behind it. */
  to: string
}

export interface FigureRow {
  key: string
  name: string
  /** For the chart's axis. */
  shortName: string
  cells: FigureCell[]
}

export interface Figures {
  title: string
  empty: string
  rowHeading: string
  columns: string[]
  /** The columns that the chart draws, by position. */
  drawn: number[]
  kind: 'overTime' | 'rates' | 'ranking'
  rows: FigureRow[]
}

export function figuresOf(report: SalesReport, period: Period, t: TFunction<'today'>, language: Language) {
  const cell = (value: number | null, text: string, set: OrderSet): FigureCell => ({
    value,
    text,
    to: ordersBehind({ ...period, ...set }),
  })
  const count = (value: number, set: OrderSet) => cell(value, formatCount(value, language), set)
  const rate = (value: number | null, set: OrderSet) => cell(value, formatRate(value, language), set)
  const money = (centimes: number, set: OrderSet) =>
    cell(toDirhams(centimes), formatMoney(centimes, language), set)
  const empty = t('noOrders')

  const sales: Figures = {
    title: t('sales'),
    empty,
    rowHeading: t('period.label'),
    columns: [t('sales'), t('figures.sold'), t('figures.placed')],
    drawn: [0],
    kind: 'overTime',
    rows: (report.total.placed > 0 ? report.spans : []).map(({ from, to, ...tally }) => ({
      key: from,
      name: formatPeriod({ from, to }, language),
      shortName: `${from.slice(8)}/${from.slice(5, 7)}`,
      cells: [
        money(tally.salesCentimes, { from, to, figure: 'sold' }),
        count(tally.sold, { from, to, figure: 'sold' }),
        count(tally.placed, { from, to, figure: 'placed' }),
      ],
    })),
  }

  const cities: Figures = {
    title: t('byCity'),
    empty,
    rowHeading: t('city'),
    columns: [
      t('figures.placed'),
      t('confirmation'),
      t('figures.dropped'),
      t('delivery'),
      t('figures.refused'),
    ],
    drawn: [1, 3],
    kind: 'rates',
    rows: report.cities.map(({ name: city, ...tally }) => ({
      key: city,
      name: cityNameIn(language, city),
      shortName: cityNameIn(language, city),
      cells: [
        count(tally.placed, { city, figure: 'placed' }),
        rate(confirmationRate(tally), { city, figure: 'confirmed' }),
        count(tally.dropped, { city, figure: 'dropped' }),
        rate(deliveryRate(tally), { city, figure: 'delivered' }),
        count(tally.refused, { city, figure: 'refused' }),
      ],
    })),
  }

  const couriers: Figures = {
    title: t('byCourier'),
    empty: t('noParcels'),
    rowHeading: t('courier'),
    columns: [t('figures.carriedBy'), t('figures.delivered'), t('figures.refused'), t('delivery')],
    drawn: [3],
    kind: 'rates',
    rows: report.couriers.map((courier) => {
      const { id, name: about } = courier
      return {
        key: id,
        name: about,
        shortName: about,
        cells: [
          count(courier.carried, { about, carriedBy: id }),
          count(courier.delivered, { about, deliveredBy: id }),
          count(courier.refused, { about, refusedWith: id }),
          rate(deliveryRate(courier), { about, deliveredBy: id }),
        ],
      }
    }),
  }

  const bestSellers: Figures = {
    title: t('bestSellers'),
    empty: t('noSales'),
    rowHeading: t('product'),
    columns: [t('units'), t('orders'), t('sales')],
    drawn: [0],
    kind: 'ranking',
    rows: report.bestSellers.map(({ id, name, units, orders, salesCentimes }) => {
      const set = { about: name, product: id, figure: 'sold' } as const
      return {
        key: id,
        name,
        shortName: name,
        cells: [count(units, set), count(orders, set), money(salesCentimes, set)],
      }
    }),
  }

  return { sales, bestSellers, cities, couriers }
}
