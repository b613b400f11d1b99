/** How a figure names its orders in the orders list's address, and how that list reads them back. */
import { isDay } from '@shared/calendar'
import { type Figure, figures } from '@shared/reports'
import type { OrderQuery } from '@renderer/api/list-query'
import { readId } from '../grid/filters'
import { readChoices } from '../grid/list-address'

export const courierParameters = ['carriedBy', 'deliveredBy', 'refusedWith'] as const
/** `about` is the name of the courier or the product, for the reader. */
export const figureParameters = [
  'figure',
  'from',
  'to',
  'city',
  'phone',
  'product',
  'about',
  ...courierParameters,
] as const

export type OrderSet = Partial<Record<(typeof figureParameters)[number], string>> & { figure?: Figure }

export function ordersBehind(set: OrderSet, path = '/admin/allorders'): string {
  const given = figureParameters.flatMap((name) => (set[name] ? [[name, set[name]]] : []))
  return `${path}?${new URLSearchParams(given).toString()}`
}

/** What an edited link has mangled is left out. */
export function readOrderSet(parameters: URLSearchParams): OrderSet {
  const text = (name: string) => parameters.get(name) || undefined
  const day = (name: string) => (isDay(text(name) ?? '') ? text(name) : undefined)
  const id = (name: string) => readId(parameters.get(name))
  return {
    figure: readChoices(parameters.get('figure'), figures)[0],
    from: day('from'),
    to: day('to'),
    city: text('city'),
    phone: text('phone'),
    about: text('about'),
    product: id('product'),
    carriedBy: id('carriedBy'),
    deliveredBy: id('deliveredBy'),
    refusedWith: id('refusedWith'),
  }
}

/** Only the filters that are set, so that they can be laid over the list's own. */
export function readFigureFilters(parameters: URLSearchParams): OrderQuery['filters'] {
  const { from, to, carriedBy, about: _about, ...same } = readOrderSet(parameters)
  const filters = { ...same, courier: carriedBy, createdAt: (from ?? to) && { gte: from, lte: to } }
  return Object.fromEntries(Object.entries(filters).filter(([, value]) => value !== undefined))
}
