import { sql } from 'kysely'
import { spellingsOf } from '@shared/barcodes'
import type { StockLevel } from '@shared/contract/warehouse'
import { unpackedStatuses } from '@shared/order-status'
import { fold } from '@shared/text'
import type { Db } from '../platform/database/tables'

const productsPerCode = 50

export const coverOf = (pictures: string): string | null => (JSON.parse(pictures) as string[])[0] ?? null

/** One statement reads them all, so that a sale cannot fall between `quantity` and `promised`. */
export async function readLevels(db: Db, ids: string[]): Promise<StockLevel[]> {
  if (ids.length === 0) return []
  const promises = db
    .selectFrom('orderLines')
    .select((line) => ['productId', line.fn.sum<number>('quantity').as('units')])
    .where('orderId', 'in', db.selectFrom('orders').select('id').where('status', 'in', unpackedStatuses))
    .where('productId', 'in', ids)
    .groupBy('productId')
  const rows = await db
    .selectFrom('products')
    .leftJoin(promises.as('promises'), 'promises.productId', 'products.id')
    .select(['id', 'title', 'sku', 'barcode', 'pictures', 'colors', 'quantity', 'units'])
    .select((product) =>
      product
        .selectFrom('stockMovements')
        .select((movement) => movement.fn.max('stockMovements.seq').as('seq'))
        .whereRef('stockMovements.productId', '=', 'products.id')
        .where('orderId', 'is', null)
        .as('lastCorrection'),
    )
    .where('id', 'in', ids)
    .where('isDeleted', '=', 0)
    .orderBy('titleKey')
    .execute()
  return rows.map(({ pictures, colors, units, lastCorrection, ...same }) => ({
    ...same,
    picture: coverOf(pictures),
    colors: JSON.parse(colors) as string[],
    promised: units ?? 0,
    lastCorrection: lastCorrection ?? 0,
  }))
}

/** The ids of the products with this barcode or SKU. */
export async function productsCoded(db: Db, code: string): Promise<string[]> {
  const barcodes = [...spellingsOf(code), code.toUpperCase(), code.toLowerCase()]
  const live = db.selectFrom('products').select('id').where('isDeleted', '=', sql.lit(0))
  const rows = await live
    .where('barcode', 'in', barcodes)
    .union(live.where('skuKey', '=', fold(code)).where('skuKey', '<>', sql.lit('')))
    .orderBy('id')
    .limit(productsPerCode)
    .execute()
  return rows.map(({ id }) => id)
}
