/** A plan as people read it: names for ids, dirhams for centimes, words for codes. */
import { createHash } from 'node:crypto'
import type { DryRun, ImportedChange, ImportProblem, ShownValue } from '@shared/contract/imports'
import { linesPerPage, type ShownField, shownFields } from '@shared/dry-runs'
import type { Language } from '@shared/languages'
import type { ProductFields } from '@shared/models'
import { toDirhams } from '@shared/money'
import type { ProductFile } from '../file/product-file'
import type { Plan } from './plan'
import { type Finding, wordFinding } from './problems'
import type { Field, RowChange } from './row-change'
import type { GroupEntity, Taxonomy } from './taxonomy'

export interface Preview {
  dryRun: DryRun
  /** Each a JSON list of `ImportedChange`. Text passes between threads at once, where objects would hold up the server. */
  changePages: string[]
  errors: ImportProblem[]
  warnings: ImportProblem[]
}

const namesShown = 10

const renamed: Partial<Record<Field, ShownField>> = {
  priceCentimes: 'price',
  compareAtCentimes: 'compareAtPrice',
  costCentimes: 'cost',
  categoryId: 'category',
  subCategoryIds: 'subCategories',
  brandId: 'brand',
}
const shownAs = (field: Field): ShownField => renamed[field] ?? (field as ShownField)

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

function showChange({ row, before, after, changed }: RowChange, taxonomy: Taxonomy): ImportedChange {
  const fields: ImportedChange['fields'] = {}
  for (const field of changed) {
    const was = before ? shownValue(before, field, taxonomy) : null
    fields[shownAs(field)] = { was, now: shownValue(after, field, taxonomy) }
  }
  const { title, sku } = before ?? after
  return { row, kind: before ? 'update' : 'create', title, sku, fields }
}

function pagesOf({ changes, taxonomy }: Plan): string[] {
  return Array.from({ length: Math.ceil(changes.length / linesPerPage) }, (_, page) => {
    const lines = changes.slice(page * linesPerPage, (page + 1) * linesPerPage)
    return JSON.stringify(lines.map((change) => showChange(change, taxonomy)))
  })
}

function digestOf({ changes, newGroups, errors }: Plan, pages: string[]): string {
  const hash = createHash('sha256')
  for (const page of pages) hash.update(page)
  const updatedIds = changes.flatMap(({ id, before }) => (before ? id : []))
  const rest = [updatedIds, newGroups.map(({ name }) => name), errors.map(({ row }) => row)]
  return hash.update(JSON.stringify(rest)).digest('hex')
}

export function previewOf(file: ProductFile, plan: Plan, language: Language): Preview {
  function problems(ofFile: ImportProblem[], findings: Finding[]): ImportProblem[] {
    return ofFile
      .map(({ row, column, code, message }) => ({ row, column, code, message }))
      .concat(findings.map((finding) => wordFinding(file, language, finding)))
      .sort((a, b) => a.row - b.row)
  }

  function newNames(entity: GroupEntity) {
    const names = plan.newGroups.filter((group) => group.entity === entity).map(({ name }) => name)
    return { count: names.length, first: names.slice(0, namesShown) }
  }

  const { format, dialect, encoding, isEncodingGuessed, sheets, sheet, columns } = file
  const changePages = pagesOf(plan)
  const errors = problems(file.errors, plan.errors)
  const warnings = problems(file.warnings, plan.warnings)
  const updated = plan.changes.filter(({ before }) => before).length
  const changedFields = new Set<ShownField>()
  for (const { before, changed } of plan.changes) {
    for (const field of changed) {
      // A new product's title and SKU are already how its line names it.
      if (before || (field !== 'title' && field !== 'sku')) changedFields.add(shownAs(field))
    }
  }

  const dryRun: DryRun = {
    plan: digestOf(plan, changePages),
    file: { format, dialect, encoding, isEncodingGuessed, sheets, sheet, columns },
    created: plan.changes.length - updated,
    updated,
    unchanged: plan.unchanged,
    errors: errors.length,
    warnings: warnings.length,
    badRows: new Set(errors.map(({ row }) => row).filter((row) => row > file.headingRow)).size,
    hasFileErrors: errors.some(({ row }) => row <= file.headingRow),
    pictures: plan.pictures.reduce((sum, { addresses }) => sum + addresses.length, 0),
    fields: shownFields.filter((field) => changedFields.has(field)),
    newGroups: {
      category: newNames('category'),
      subCategory: newNames('subCategory'),
      brand: newNames('brand'),
    },
  }
  return { dryRun, changePages, errors, warnings }
}
