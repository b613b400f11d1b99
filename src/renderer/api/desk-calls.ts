import type { WireActivity } from '@shared/contract/activity'
import type {
  WireBasket,
  WireDraftLine,
  WireEnteredOrder,
  WireOrderChanges,
  WireQuote,
} from '@shared/contract/desk'
import type { WireOrder } from '@shared/contract/orders'
import type { Activity, Order } from '@shared/models'
import { toCentimes, toDirhams } from '@shared/money'
import type { Basket, DraftLine, EnteredOrder, OrderChanges, Quote } from '@shared/order-draft'
import type { OrderCounts } from '@shared/order-status'
import type { ApiRequest } from '@shared/transport'
import type { Host } from '@renderer/host/host'
import { call, pathOf } from './client'
import type { Saved } from './editor'
import type { OrderQuery } from './list-query'
import { readActivity, readOrder, writeQuery } from './wire'

const writeAmount = (centimes?: number): number | undefined =>
  centimes === undefined ? undefined : toDirhams(centimes)
const writeFee = (centimes?: number | null) => (centimes === null ? null : writeAmount(centimes))

const writeLine = ({ id, productId, color, quantity, unitCentimes }: DraftLine): WireDraftLine => ({
  _id: id,
  productId,
  color,
  quantity,
  price: writeAmount(unitCentimes),
})

const writeChanges = (changes: OrderChanges): WireOrderChanges => ({
  name: changes.name,
  language: changes.language,
  shippingAddress: changes.address,
  cartItems: changes.lines?.map(writeLine),
  shippingPrice: writeFee(changes.deliveryCentimes),
})

const readQuote = ({ couponProblem, products, ...wire }: WireQuote): Quote => ({
  subtotalCentimes: toCentimes(wire.subtotalPrice),
  discountCentimes: toCentimes(wire.discountPrice),
  deliveryCentimes: toCentimes(wire.shippingPrice),
  totalCentimes: toCentimes(wire.totalOrderPrice),
  couponProblem: couponProblem && {
    reason: couponProblem.reason,
    minTotalCentimes: toCentimes(couponProblem.minTotal ?? 0),
  },
  products: Object.fromEntries(
    products.map(({ _id, price, ...same }) => [_id, { ...same, unitCentimes: toCentimes(price) }]),
  ),
})

export function deskCalls(host: Host) {
  const dataOf = async <Data>(request: ApiRequest, signal?: AbortSignal): Promise<Data> =>
    (await call<{ data: Data }>(host, 'order', request, { signal })).body.data

  return {
    counts: (query: OrderQuery, signal?: AbortSignal) =>
      dataOf<OrderCounts>({ method: 'GET', path: `/orders/counts?${writeQuery('order', query)}` }, signal),

    /** `orderId` names the order that the basket is to replace the lines of. */
    async quote({ lines, deliveryCentimes, ...same }: Basket, orderId?: string): Promise<Quote> {
      const json: WireBasket = {
        ...same,
        order: orderId,
        cartItems: lines.map(writeLine),
        shippingPrice: writeFee(deliveryCentimes),
      }
      return readQuote(await dataOf({ method: 'POST', path: '/orders/quote', json }))
    },

    async enter(entered: EnteredOrder, idempotencyKey: string): Promise<Order> {
      const json: WireEnteredOrder = {
        name: entered.name,
        language: entered.language,
        shippingAddress: entered.address,
        cartItems: entered.lines.map(writeLine),
        shippingPrice: writeFee(entered.deliveryCentimes),
        coupon: entered.coupon,
        source: entered.source,
        status: entered.isConfirmed ? 'confirmed' : 'new',
        expectedTotal: writeAmount(entered.expectedTotalCentimes),
      }
      return readOrder(await dataOf({ method: 'POST', path: '/orders', json, idempotencyKey }))
    },

    async edit(
      id: string,
      set: OrderChanges,
      seen: OrderChanges,
      totalCentimes: number,
    ): Promise<Saved & { order: Order }> {
      const json = { ...writeChanges(set), was: writeChanges(seen), expectedTotal: toDirhams(totalCentimes) }
      const { body, activityId } = await call<{ data: WireOrder }>(host, 'order', {
        method: 'PUT',
        path: pathOf('/orders', id),
        json,
      })
      return { order: readOrder(body.data), activityId }
    },

    async timeline(id: string, signal?: AbortSignal): Promise<Activity[]> {
      const path = `${pathOf('/orders', id)}/timeline`
      return (await dataOf<WireActivity[]>({ method: 'GET', path }, signal)).map(readActivity)
    },

    async addNote(id: string, text: string, idempotencyKey: string): Promise<void> {
      await dataOf({ method: 'POST', path: `${pathOf('/orders', id)}/notes`, json: { text }, idempotencyKey })
    },
  }
}
