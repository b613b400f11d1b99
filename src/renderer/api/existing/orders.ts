import type { Order } from '@shared/models'
import type { Host } from '@renderer/host/host'
import { ApiError } from '../api-error'
import type { OfficeApi } from '../office-api'
import { rowByRow } from './changes'
import { unsupported } from './exchange'
import { readerOf, type Source } from './listing'
import { Mirror } from './mirror'
import { readOrder } from './read'
import * as wire from './wire'

const labelOf = ({ number }: Order): string => `#${number}`

export function orderCalls(host: Host): OfficeApi['orders'] {
  const mirror = new Mirror(host, '/orders', wire.order)

  // Orders have no number there. None can be deleted, so its place among them all is one that lasts.
  const all = async () => (await mirror.all()).map((order, place) => readOrder(order, place + 1))

  const source: Source<Order> = {
    all,
    async get(id) {
      const order = (await all()).find((candidate) => candidate.id === id)
      if (!order) throw new ApiError('not-found', `There is no order ${id}`)
      return order
    },
    textOf: (order) => {
      const { customer, address } = order
      return [
        labelOf(order),
        customer.name,
        customer.email,
        customer.phone,
        address.phone,
        address.city,
      ].join(' ')
    },
    derived: {
      customer: ({ customer }) => customer.name,
      city: ({ address }) => address.city,
      isPaid: ({ paidAt }) => paidAt !== null,
      isDelivered: ({ status }) => status === 'delivered',
      isAwaitingCard: () => false,
    },
  }

  /** A repeat would move the step's date, so it is not sent. */
  async function take(step: 'pay' | 'deliver', id: string): Promise<boolean> {
    const { isPaid, isDeliverd } = await mirror.one(id)
    if (step === 'pay' ? isPaid : isDeliverd) return false
    await mirror.put(id, {}, `/${step}`)
    return true
  }
  const markDelivered = (id: string) => take('deliver', id).then(() => ({}))

  return {
    ...readerOf(source),
    markPaid: (id) => take('pay', id).then(() => ({})),
    markDelivered,
    setStatus: (id, status) => (status === 'delivered' ? markDelivered(id) : unsupported()),
    resolveCard: unsupported,
    markSelectionPaid: (selection) => rowByRow(source, selection, labelOf, ({ id }) => take('pay', id)),
    setSelectionStatus: (selection, status) =>
      status === 'delivered'
        ? rowByRow(source, selection, labelOf, ({ id }) => take('deliver', id))
        : unsupported(),
  }
}
