import { sql } from 'kysely'
import { groupBy } from '@shared/group-by'
import type { ProductFields } from '@shared/models'
import { fieldColumns, productFieldsOf } from '../../catalog/product-rows'
import { allOf } from '../../platform/database/search'
import { readSet } from '../../platform/database/sets'
import type { Db } from '../../platform/database/tables'
import { notDeleted } from '../../platform/lists/list'

export interface KnownProduct {
  id: string
  isDeleted: boolean
  skuKey: string
  titleKey: string
  fields: ProductFields
}

export type KeyColumn = 'id' | 'skuKey' | 'barcode' | 'titleKey'

const columns = ['id', 'isDeleted', 'skuKey', 'titleKey', ...fieldColumns] as const

/** A shop with far fewer products than a file has keys is quicker to read whole than to ask about each. */
async function readCandidates(db: Db, column: KeyColumn, keys: string[]) {
  if (keys.length === 0) return []
  // The indexes of the other keys leave deleted products out, and serve only a query that says the same.
  const where = column === 'id' ? allOf([]) : notDeleted
  const last = await db
    .selectFrom('products')
    .select('seq')
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst()
  if ((last?.seq ?? 0) * 2 >= keys.length)
    return readSet(db, 'products', columns, { key: column, values: [...new Set(keys)], where })
  const hasKey = sql<boolean>`${sql.id(column)} <> ''`
  return db.selectFrom('products').select(columns).where(where).where(hasKey).execute()
}

/** By key, at least the products that have one of these keys. Only an id finds a deleted one. */
export async function findProducts(
  db: Db,
  column: KeyColumn,
  wanted: (string | undefined)[],
): Promise<Map<string | null, KnownProduct[]>> {
  const keys = wanted.filter((key): key is string => Boolean(key))
  const found = (await readCandidates(db, column, keys)).map((row) => {
    const { id, isDeleted, skuKey, titleKey } = row
    return { id, isDeleted: isDeleted === 1, skuKey, titleKey, fields: productFieldsOf(row) }
  })
  return groupBy(found, (product) => (column === 'barcode' ? product.fields.barcode : product[column]))
}
