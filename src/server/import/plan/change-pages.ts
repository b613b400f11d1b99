/**
 * A plan's changes as people read them, with names for ids and dirhams for centimes. They are kept as pages of terse
 * JSON: text passes between threads at once, where objects would hold up the server, and few pages are ever read.
 */
import type { ImportedChange, ShownValue } from '@shared/contract/imports'
import { linesPerPage, type ShownField } from '@shared/dry-runs'
import type { ProductFields } from '@shared/models'
import { toDirhams } from '@shared/money'
import type { Plan } from './plan'
import type { Field, RowChange } from './row-change'
import type { Taxonomy } from './taxonomy'

type Line = [
  row: number,
  title: string,
  sku: string | null,
  fields: Field[],
  now: ShownValue[],
  was: ShownValue[] | null,
]

const renamed: Partial<Record<Field, ShownField>> = {
  priceCentimes: 'price',
  compareAtCentimes: 'compareAtPrice',
  costCentimes: 'cost',
  categoryId: 'category',
  subCategoryIds: 'subCategories',
  brandId: 'brand',
}
export const shownAs = (field: Field): ShownField => renamed[field] ?? (field as ShownField)

function shownValue(product: ProductFields, field: Field, taxonomy: Taxonomy): ShownValue {
  switch (field) {
    case 'priceCentimes':
    case 'compareAtCentimes':
    case 'costCentimes':
      return product[field] === null ? null : toDirhams(product[field])
    case 'categoryId':
    case 'brandId':
      return taxonomy.get(product[field])?.name ?? null
    case 'subCategoryIds':
      return product[field].map((id) => taxonomy.get(id)?.name ?? id)
    default:
      return product[field]
  }
}

function lineOf({ row, before, after, changed }: RowChange, taxonomy: Taxonomy): Line {
  const valuesOf = (product: ProductFields) => changed.map((field) => shownValue(product, field, taxonomy))
  const { title, sku } = before ?? after
  return [row, title, sku, changed, valuesOf(after), before ? valuesOf(before) : null]
}

export function pagesOf({ changes, taxonomy }: Plan): string[] {
  return Array.from({ length: Math.ceil(changes.length / linesPerPage) }, (_, page) => {
    const onPage = changes.slice(page * linesPerPage, (page + 1) * linesPerPage)
    return JSON.stringify(onPage.map((change) => lineOf(change, taxonomy)))
  })
}

export function changesOn(page = '[]'): ImportedChange[] {
  return (JSON.parse(page) as Line[]).map(([row, title, sku, changed, now, was]) => {
    const fields: ImportedChange['fields'] = {}
    for (const [at, field] of changed.entries()) {
      fields[shownAs(field)] = { was: was?.[at] ?? null, now: now[at] ?? null }
    }
    return { row, kind: was ? 'update' : 'create', title, sku, fields }
  })
}
