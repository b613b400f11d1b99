/** What each figure counts. The reports and the orders list both ask here, so a figure and its list cannot differ. */
import { sql, type SqlBool } from 'kysely'
import { type Figure, figures } from '@shared/reports'
import { isCallDue } from '../calls/queue'
import { byCourier } from '../couriers/order-filters'
import type { Condition } from '../platform/database/search'
import { badParameter, type Filter, idFilter } from '../platform/lists/filters'

/** A card payment that is awaited or was given up made no order that anyone could have confirmed. */
const isPlaced: Condition = sql`("paymentMethod" = 'cash' or "paidAt" is not null or "confirmedAt" is not null)`

export const isOwed: Condition = sql`"owedSince" is not null and "isDeleted" = 0`

const conditions: Record<Exclude<Figure, 'callDue'>, Condition> = {
  toPack: sql`status = 'confirmed'`,
  toHandOver: sql`status = 'packed'`,
  returnAwaited: sql`status = 'refused'`,
  cashOwed: sql`id in (select "orderId" from parcels where ${isOwed})`,
  placed: isPlaced,
  // Spelt as `in`, it would be sought by status through the whole past, instead of by the period.
  sold: sql`status not in ('new', 'refused', 'returned', 'cancelled')`,
  confirmed: sql`"confirmedAt" is not null`,
  dropped: sql`status = 'cancelled' and "confirmedAt" is null and ${isPlaced}`,
  delivered: sql`"deliveredAt" is not null`,
  refused: sql`status in ('refused', 'returned') and "deliveredAt" is null`,
}

export const isInFigure = (figure: Figure): Condition =>
  figure === 'callDue' ? isCallDue(new Date().toISOString()) : conditions[figure]

/** By parcel, so that a second try with another courier does not change the first one's record. */
export const parcelEnds = {
  deliveredBy: sql<SqlBool>`state = 'delivered'`,
  refusedWith: sql<SqlBool>`state in ('refused', 'back')`,
}

export const figureFilters: Record<string, Filter> = {
  figure({ name, operator, values }) {
    const figure = figures.find((known) => known === values[0])
    if (figure && operator === 'in' && values.length === 1) return isInFigure(figure)
    throw badParameter(name, values[0], `The filter ${name} takes one of ${figures.join(', ')}`)
  },
  deliveredBy: byCourier(parcelEnds.deliveredBy),
  refusedWith: byCourier(parcelEnds.refusedWith),
  product: (request) =>
    sql`id in (select "orderId" from "orderLines" where ${idFilter('productId')(request)})`,
}
