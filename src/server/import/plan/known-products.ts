import type { ProductFields } from '@shared/models'
import { fieldColumns, productFieldsOf } from '../../catalog/product-rows'
import { groupBy } from '../../platform/database/rows'
import { readSet } from '../../platform/database/sets'
import type { Db } from '../../platform/database/tables'

export interface KnownProduct {
  id: string
  isDeleted: boolean
  skuKey: string
  titleKey: string
  fields: ProductFields
}

export type KeyColumn = 'id' | 'skuKey' | 'barcode' | 'titleKey'

const columns = ['id', 'isDeleted', 'skuKey', 'titleKey', ...fieldColumns] as const

/** The products that have one of these keys, by key. Only an id finds a deleted one. */
export async function findProducts(
  db: Db,
  column: KeyColumn,
  wanted: (string | undefined)[],
): Promise<Map<string | null, KnownProduct[]>> {
  const keys = [...new Set(wanted)].filter((key): key is string => Boolean(key))
  const rows = await readSet(db, 'products', columns, { key: column, values: keys })
  const found = rows
    .filter(({ isDeleted }) => !isDeleted || column === 'id')
    .map((row) => {
      const { id, isDeleted, skuKey, titleKey } = row
      return { id, isDeleted: isDeleted === 1, skuKey, titleKey, fields: productFieldsOf(row) }
    })
  return groupBy(found, (product) => (column === 'barcode' ? product.fields.barcode : product[column]))
}
