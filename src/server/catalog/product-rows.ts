import type { Selectable } from 'kysely'
import type { ProductFields } from '@shared/models'
import { fold, wordsOf } from '@shared/text'
import { searchTextOf } from '../platform/database/search'
import type { Tables } from '../platform/database/tables'

export type ProductRow = Selectable<Tables['products']>

/** The columns that hold the fields themselves. */
export const fieldColumns = [
  'title',
  'description',
  'status',
  'priceCentimes',
  'compareAtCentimes',
  'costCentimes',
  'vatRate',
  'quantity',
  'sku',
  'barcode',
  'categoryId',
  'brandId',
  'subCategoryIds',
  'colors',
  'pictures',
] as const

const foldedColumns: Record<string, (keyof ProductRow)[]> = {
  title: ['titleKey', 'titleWords', 'searchText'],
  sku: ['skuKey', 'skuWords', 'searchText'],
  barcode: ['searchText'],
  description: ['searchText'],
}

/** The columns to write when these fields change. */
export const columnsFollowing = (fields: string[]): (keyof ProductRow)[] => [
  ...new Set(fields.flatMap((field) => [field as keyof ProductRow, ...(foldedColumns[field] ?? [])])),
]

/** The columns that these changes write, or nothing if one of them adds a product. */
export function columnsEditedBy(changes: { before?: object; changed: string[] }[]): string[] | undefined {
  const fields = new Set<string>()
  for (const { before, changed } of changes) {
    if (!before) return undefined
    for (const field of changed) fields.add(field)
  }
  return [...columnsFollowing([...fields]), 'updatedAt']
}

/** The fields as they are stored, but for `quantity`, which is written only with a stock movement. */
export function plainColumns(product: ProductFields) {
  return {
    title: product.title,
    description: product.description,
    status: product.status,
    priceCentimes: product.priceCentimes,
    compareAtCentimes: product.compareAtCentimes,
    costCentimes: product.costCentimes,
    vatRate: product.vatRate,
    sku: product.sku,
    barcode: product.barcode,
    categoryId: product.categoryId,
    brandId: product.brandId,
    subCategoryIds: JSON.stringify(product.subCategoryIds),
    colors: JSON.stringify(product.colors),
    pictures: JSON.stringify(product.pictures),
  }
}

/** The plain columns, and those that search, sorting and uniqueness derive from them. */
export function productColumns(product: ProductFields) {
  return Object.assign(plainColumns(product), {
    titleKey: fold(product.title),
    skuKey: fold(product.sku ?? ''),
    skuWords: wordsOf(product.sku ?? ''),
    titleWords: wordsOf(product.title),
    searchText: searchTextOf(product.title, product.sku, product.barcode, product.description),
  })
}

export function productFieldsOf(row: Pick<ProductRow, keyof ProductFields>): ProductFields {
  return {
    title: row.title,
    description: row.description,
    status: row.status,
    priceCentimes: row.priceCentimes,
    compareAtCentimes: row.compareAtCentimes,
    costCentimes: row.costCentimes,
    vatRate: row.vatRate,
    quantity: row.quantity,
    sku: row.sku,
    barcode: row.barcode,
    categoryId: row.categoryId,
    brandId: row.brandId,
    subCategoryIds: JSON.parse(row.subCategoryIds) as string[],
    colors: JSON.parse(row.colors) as string[],
    pictures: JSON.parse(row.pictures) as string[],
  }
}
