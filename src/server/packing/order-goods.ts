import { spellingsOf } from '@shared/barcodes'
import type { WireOrderGoods } from '@shared/contract/warehouse'
import { toDirhams } from '@shared/money'
import { readOrder } from '../orders/order-queries'
import type { Db } from '../platform/database/tables'
import { paidByCustomer, returnsOf } from '../returns/return-queries'
import { writeOrder } from '../wire/answers'

/** A barcode may have been added or corrected since the order copied it. */
async function codesOf(db: Db, productIds: string[]): Promise<WireOrderGoods['products']> {
  const products = await db
    .selectFrom('products')
    .select(['id', 'sku', 'barcode', 'colors'])
    .where('id', 'in', productIds)
    .orderBy('seq')
    .execute()
  const barcodes = products.flatMap(({ barcode }) => (barcode ? spellingsOf(barcode) : []))
  const holders = await db
    .selectFrom('products')
    .select(['id', 'barcode', 'isDeleted'])
    .where('barcode', 'in', barcodes)
    .execute()
  return products.map(({ colors, ...product }) => {
    const own: (string | null)[] = product.barcode ? spellingsOf(product.barcode) : []
    const isShared = holders.some(
      ({ id, barcode, isDeleted }) => id !== product.id && !isDeleted && own.includes(barcode),
    )
    return { ...product, isAmbiguous: isShared || (JSON.parse(colors) as string[]).length > 1 }
  })
}

/** All that packing an order, or taking it back, needs to know. */
export async function readOrderGoods(db: Db, id: string): Promise<WireOrderGoods> {
  const order = await readOrder(db, id, null)
  const productIds = order.lines.map(({ productId }) => productId)
  const returns = (await returnsOf(db, id)).map(({ lines, refundCentimes, ...same }) => ({
    ...same,
    lines: lines.map(({ lineId, ...units }) => ({ line: lineId, ...units })),
    refund: toDirhams(refundCentimes),
  }))
  return {
    order: writeOrder(order),
    products: await codesOf(db, productIds),
    returns,
    paid: toDirhams(await paidByCustomer(db, order)),
  }
}
