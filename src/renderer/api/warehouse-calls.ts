import type { WireList } from '@shared/contract/common'
import type {
  Adjustment,
  Delivery,
  LedgerLine,
  LowProduct,
  PackedParcel,
  PickList,
  ShelfCount,
  StockLevel,
  WireOrderGoods,
  WireScanAnswer,
} from '@shared/contract/warehouse'
import type { Order, Page } from '@shared/models'
import { toCentimes, toDirhams } from '@shared/money'
import type { OrderReturn } from '@shared/returns'
import type { ApiRequest } from '@shared/transport'
import type { Host } from '@renderer/host/host'
import { call, pathOf } from './client'
import type { Saved } from './editor'
import type { ListQuery, OrderQuery, Selection } from './list-query'
import { readOrder, readPage, writeQuery, writeSelection } from './wire'

export interface OrderGoods {
  order: Order
  products: WireOrderGoods['products']
  returns: OrderReturn[]
  paidCentimes: number
}

export interface Identified {
  orders: OrderGoods[]
  products: StockLevel[]
}

type Paging = Pick<ListQuery, 'page' | 'limit'>
type NewReturn = Pick<OrderReturn, 'lines' | 'refundCentimes'> & { note: string }

const readGoods = ({ order, products, returns, paid }: WireOrderGoods): OrderGoods => ({
  order: readOrder(order),
  products,
  returns: returns.map(({ lines, refund, ...same }) => ({
    ...same,
    lines: lines.map(({ line, ...units }) => ({ lineId: line, ...units })),
    refundCentimes: toCentimes(refund),
  })),
  paidCentimes: toCentimes(paid),
})

export function warehouseCalls(host: Host) {
  async function read<Body>(request: ApiRequest, signal?: AbortSignal): Promise<Body> {
    return (await call<Body>(host, 'product', request, { signal })).body
  }

  async function write(request: ApiRequest): Promise<Saved> {
    const { activityId } = await call(host, 'product', request)
    return { activityId }
  }

  return {
    async identify(readings: string[]): Promise<Identified> {
      const query = new URLSearchParams(readings.map((code) => ['code', code]))
      const { data } = await read<{ data: WireScanAnswer }>({ method: 'GET', path: `/scan?${query}` })
      return { orders: data.orders.map(readGoods), products: data.products }
    },

    async goods(orderId: string, signal?: AbortSignal): Promise<OrderGoods> {
      const path = `${pathOf('/orders', orderId)}/goods`
      return readGoods((await read<{ data: WireOrderGoods }>({ method: 'GET', path }, signal)).data)
    },

    async pickList(orders: Selection<OrderQuery>, signal?: AbortSignal): Promise<PickList> {
      const json = { selection: writeSelection('order', orders) }
      return (await read<{ data: PickList }>({ method: 'POST', path: '/orders/pick-list', json }, signal))
        .data
    },

    pack({ id, lines }: Order, idempotencyKey: string): Promise<Saved> {
      const json: PackedParcel = {
        lines: lines.map(({ productId, color, quantity }) => ({ product: productId, color, quantity })),
      }
      return write({ method: 'PUT', path: `${pathOf('/orders', id)}/pack`, json, idempotencyKey })
    },

    takeBack({ order, returns }: OrderGoods, given: NewReturn, idempotencyKey: string): Promise<Saved> {
      const json = {
        lines: given.lines.map(({ lineId, ...units }) => ({ line: lineId, ...units })),
        refund: toDirhams(given.refundCentimes),
        note: given.note,
        returnsSeen: returns.length,
      }
      return write({ method: 'POST', path: `${pathOf('/orders', order.id)}/returns`, json, idempotencyKey })
    },

    setRefund: (returnId: string, centimes: number) =>
      write({ method: 'PUT', path: pathOf('/returns', returnId), json: { refund: toDirhams(centimes) } }),

    async levels(products: string[], signal?: AbortSignal): Promise<StockLevel[]> {
      const request = { method: 'POST', path: '/stock/levels', json: { products } } as const
      return (await read<{ data: StockLevel[] }>(request, signal)).data
    },

    async lowStock(paging: Paging, signal?: AbortSignal): Promise<Page<LowProduct> & { threshold: number }> {
      const path = `/stock/low?${writeQuery('product', paging)}`
      const body = await read<WireList<LowProduct> & { threshold: number }>({ method: 'GET', path }, signal)
      return { ...readPage(body, (product) => product), threshold: body.threshold }
    },

    setThreshold: (lowStockAt: number) => write({ method: 'PUT', path: '/settings', json: { lowStockAt } }),

    async movements(productId: string, paging: Paging, signal?: AbortSignal): Promise<Page<LedgerLine>> {
      const path = `${pathOf('/products', productId)}/movements?${writeQuery('product', paging)}`
      return readPage(await read<WireList<LedgerLine>>({ method: 'GET', path }, signal), (line) => line)
    },

    adjust: (productId: string, json: Adjustment, idempotencyKey: string) =>
      write({ method: 'POST', path: `${pathOf('/products', productId)}/movements`, json, idempotencyKey }),
    receive: (json: Delivery, idempotencyKey: string) =>
      write({ method: 'POST', path: '/stock/deliveries', json, idempotencyKey }),
    applyCount: (json: ShelfCount, idempotencyKey: string) =>
      write({ method: 'POST', path: '/stock/counts', json, idempotencyKey }),
  }
}
