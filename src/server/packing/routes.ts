import { bulkAnswer, createdOf, idParams } from '@shared/contract/common'
import {
  orderGoods,
  packedParcel,
  pickList,
  pickListRequest,
  scanAnswer,
  scanQuery,
} from '@shared/contract/warehouse'
import { bulkAnswerOf, commit } from '../activity/commit'
import { orderList } from '../orders/order-queries'
import type { Api } from '../platform/http/api'
import { selectedIds } from '../platform/lists/selection'
import { readOrderGoods } from './order-goods'
import { packOrder, readPickList } from './packing'
import { identify } from './scan'

const access = 'manageOrders'
const params = idParams('Order')

export function packingRoutes(api: Api): void {
  api.route(
    'GET /scan',
    {
      summary: 'Find the orders and products that a slip, a label, a barcode or a SKU stands for',
      access,
      query: scanQuery,
      answer: createdOf(scanAnswer),
    },
    async ({ shop, query }) => ({
      data: await identify(shop.database.read, [query.code].flat()),
    }),
  )

  api.route(
    'GET /orders/:id/goods',
    {
      summary: "Read an order with its products' codes, its returns and what was paid",
      access,
      params,
      answer: createdOf(orderGoods),
    },
    async ({ shop, params: { id } }) => ({ data: await readOrderGoods(shop.database.read, id) }),
  )

  api.route(
    'POST /orders/pick-list',
    {
      summary: 'Add up the goods of the selected orders that are not packed yet',
      access,
      body: pickListRequest,
      answer: createdOf(pickList),
    },
    async ({ shop, body }) => {
      const db = shop.database.read
      return { data: await readPickList(db, await selectedIds(db, orderList, body.selection)) }
    },
  )

  api.route(
    'PUT /orders/:id/pack',
    {
      summary: 'Mark an order packed, if it still asks for just what the parcel holds',
      access,
      params,
      body: packedParcel,
      answer: bulkAnswer,
    },
    (call) =>
      commit(call, { action: 'order.pack' }, async (change) => {
        await packOrder(change, call.params.id, call.body)
        return bulkAnswerOf(change)
      }),
  )
}
