import type { Selectable } from 'kysely'
import type { ProductFields } from '@shared/models'
import { fold, wordsOf } from '@shared/text'
import { searchTextOf } from '../platform/database/search'
import type { Tables } from '../platform/database/tables'

export type ProductRow = Selectable<Tables['products']>

/** Every column that follows from the fields, but for `quantity`, which only stock movements change. */
export function productColumns(product: ProductFields) {
  return {
    title: product.title,
    titleKey: fold(product.title),
    description: product.description,
    status: product.status,
    priceCentimes: product.priceCentimes,
    compareAtCentimes: product.compareAtCentimes,
    costCentimes: product.costCentimes,
    sku: product.sku,
    skuKey: fold(product.sku ?? ''),
    skuWords: wordsOf(product.sku ?? ''),
    titleWords: wordsOf(product.title),
    barcode: product.barcode,
    categoryId: product.categoryId,
    brandId: product.brandId,
    subCategoryIds: JSON.stringify(product.subCategoryIds),
    colors: JSON.stringify(product.colors),
    pictures: JSON.stringify(product.pictures),
    searchText: searchTextOf(product.title, product.sku, product.barcode, product.description),
  }
}

export function productFieldsOf(row: ProductRow): ProductFields {
  return {
    title: row.title,
    description: row.description,
    status: row.status,
    priceCentimes: row.priceCentimes,
    compareAtCentimes: row.compareAtCentimes,
    costCentimes: row.costCentimes,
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
