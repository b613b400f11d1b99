/** What one row makes of its product, by the same rules as an edit through the API. */
import type { ProductFields } from '@shared/models'
import { blankDraft } from '../../catalog/product-kind'
import type { Match } from './match'
import type { Finding } from './problems'
import type { Taxonomy } from './taxonomy'

export type Field = keyof ProductFields

export interface RowChange {
  row: number
  id: string
  /** Absent for a new product. */
  before?: ProductFields
  after: ProductFields
  /** For a new product, the fields that the row fills. */
  changed: Field[]
}

const allFields = Object.keys(blankDraft) as Field[]
export const newProduct: ProductFields = { ...blankDraft, status: 'active' }

/** What an empty cell can clear. A product always has a title, a price, a status and a stock. */
const cleared: Record<string, Partial<ProductFields>> = {
  description: { description: '' },
  compareAtCentimes: { compareAtCentimes: null },
  costCentimes: { costCentimes: null },
  vatRate: { vatRate: null },
  sku: { sku: null },
  barcode: { barcode: null },
  category: { categoryId: null },
  subCategories: { subCategoryIds: [] },
  brand: { brandId: null },
  colors: { colors: [] },
}

const isSame = (a: unknown, b: unknown): boolean =>
  a === b ||
  (Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item) => b.includes(item)))

/** Spelled out, since spreading objects of many shapes took most of the planning's time. */
const withValues = (before: ProductFields, values: Match['values']): ProductFields => ({
  title: values.title ?? before.title,
  description: values.description ?? before.description,
  status: values.status ?? before.status,
  priceCentimes: values.priceCentimes ?? before.priceCentimes,
  compareAtCentimes:
    values.compareAtCentimes === undefined ? before.compareAtCentimes : values.compareAtCentimes,
  costCentimes: values.costCentimes ?? before.costCentimes,
  vatRate: values.vatRate ?? before.vatRate,
  quantity: values.quantity ?? before.quantity,
  sku: values.sku ?? before.sku,
  barcode: values.barcode ?? before.barcode,
  categoryId: before.categoryId,
  brandId: before.brandId,
  subCategoryIds: before.subCategoryIds,
  colors: values.colors ?? before.colors,
  pictures: before.pictures,
})

function place(
  { source, values }: Match,
  before: ProductFields,
  after: ProductFields,
  taxonomy: Taxonomy,
): Finding | undefined {
  if (values.brand) after.brandId = taxonomy.findOrAdd('brand', values.brand).id
  if (values.category) after.categoryId = taxonomy.findOrAdd('category', values.category).id
  if (after.categoryId !== before.categoryId) after.subCategoryIds = []
  if (!values.subCategories) return undefined

  const ids = new Set<string>()
  for (const name of values.subCategories) {
    after.categoryId ??= taxonomy.find('subCategory', name)?.categoryId ?? null
    const category = taxonomy.get(after.categoryId)
    const subCategory = category && taxonomy.subCategoryOf(category, name)
    if (!subCategory) {
      const code = category ? 'sub-category-taken' : 'needs-category'
      return { row: source.row, field: 'subCategories', code, values: { name } }
    }
    ids.add(subCategory.id)
  }
  if (ids.size > 0) after.subCategoryIds = [...ids]
  return undefined
}

export function changeOf(
  match: Match,
  id: string,
  taxonomy: Taxonomy,
  clearEmpty: boolean,
): RowChange | Finding {
  const { source, product, by, values } = match
  const { row } = source
  if (!product && values.title === undefined) return { row, field: 'title', code: 'needs-title' }
  if (!product && values.priceCentimes === undefined)
    return { row, field: 'priceCentimes', code: 'needs-price' }

  const before = product?.fields ?? newProduct
  const after = withValues(before, values)
  // The cell that found the product may spell it loosely: `theiere` must not rename `Théière`.
  if (product && by !== 'id') Object.assign(after, { [by]: before[by] })
  if (clearEmpty) for (const field of match.empty) Object.assign(after, cleared[field])
  const misplaced = place(match, before, after, taxonomy)
  if (misplaced) return misplaced

  const changed = allFields.filter((field) => !isSame(before[field], after[field]))
  // The same list in another order is no change, and must not be written as one.
  if (!changed.includes('colors')) after.colors = before.colors
  if (!changed.includes('subCategoryIds')) after.subCategoryIds = before.subCategoryIds
  return { row, id, before: product?.fields, after, changed }
}
