import type { PackedParcel, PickList } from '@shared/contract/warehouse'
import { groupBy } from '@shared/group-by'
import { unpackedStatuses } from '@shared/order-status'
import { sumOf } from '@shared/vat'
import type { Change } from '../activity/change'
import { impossibleStep } from '../orders/impossible-step'
import { holdSameGoods } from '../orders/order-kind'
import { readOrder } from '../orders/order-queries'
import { setOrderStatus } from '../orders/steps'
import { recordEvent } from '../orders/timeline'
import { readSet } from '../platform/database/sets'
import type { Db } from '../platform/database/tables'
import { Refusal } from '../platform/refusal'

/** Totals for each product and colour, of those of the orders that still have to be packed. */
export async function readPickList(db: Db, orderIds: string[]): Promise<PickList> {
  const named = await readSet(db, 'orders', ['id', 'number', 'status'], { key: 'id', values: orderIds })
  const orders = named
    .filter(({ status }) => unpackedStatuses.includes(status))
    .sort((a, b) => a.number - b.number)
  const columns = ['orderId', 'productId', 'title', 'sku', 'barcode', 'picture', 'color', 'quantity'] as const
  const found = await readSet(db, 'orderLines', columns, {
    key: 'orderId',
    values: orders.map(({ id }) => id),
  })
  const linesOf = groupBy(found, ({ orderId }) => orderId)
  const lines = orders.flatMap(({ id }) => linesOf.get(id) ?? [])

  // A product that has been renamed goes by what the latest order calls it.
  const rows = [...groupBy(lines, ({ productId, color }) => `${productId} ${color}`).values()].flatMap(
    (alike) =>
      alike.slice(-1).map(({ productId, title, sku, barcode, picture, color }) => ({
        id: productId,
        title,
        sku,
        barcode,
        picture,
        color,
        quantity: sumOf(alike, (line) => line.quantity),
      })),
  )
  // Shelves tend to follow SKUs.
  const { compare } = new Intl.Collator('fr', { numeric: true })
  return {
    orderNumbers: orders.map(({ number }) => number),
    rows: rows.toSorted(
      (a, b) =>
        compare(a.sku ?? a.title, b.sku ?? b.title) ||
        compare(a.color ?? '', b.color ?? '') ||
        compare(a.id, b.id),
    ),
  }
}

/** Unlike the plain step, this refuses an order that is packed already: a second parcel must not go out. */
export async function packOrder(change: Change, id: string, parcel: PackedParcel): Promise<void> {
  const order = await readOrder(change.tx, id, null)
  const { number } = order
  if (!unpackedStatuses.includes(order.status)) throw impossibleStep(order, 'packed')
  const packed = parcel.lines.map(({ product, color = null, quantity }) => ({
    productId: product,
    color,
    quantity,
  }))
  if (!holdSameGoods(order.lines, packed)) {
    throw new Refusal('order-changed', `The parcel does not hold what order #${number} asks for now`, {
      number,
    })
  }
  await setOrderStatus(change, id, 'packed')
  recordEvent(change, order, 'packing.checked', { units: sumOf(packed, (line) => line.quantity) })
}
