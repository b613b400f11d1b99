/** A plan as people read it: its counts, its changes, and words for its problems' codes. */
import { createHash } from 'node:crypto'
import type { DryRun, ImportProblem } from '@shared/contract/imports'
import { type ShownField, shownFields } from '@shared/dry-runs'
import type { Language } from '@shared/languages'
import type { ProductFile } from '../file/product-file'
import { pagesOf, shownAs } from './change-pages'
import type { Plan } from './plan'
import { type Finding, wordFinding } from './problems'
import type { Field } from './row-change'
import type { GroupEntity } from './taxonomy'

export interface Preview {
  dryRun: DryRun
  /** Read one with `changesOn`. */
  changePages: string[]
  errors: ImportProblem[]
  warnings: ImportProblem[]
}

const namesShown = 10

function digestOf({ changes, newGroups, errors }: Plan, pages: string[]): string {
  const hash = createHash('sha256')
  for (const page of pages) hash.update(page)
  const updatedIds = changes.filter(({ before }) => before).map(({ id }) => id)
  const rest = [updatedIds, newGroups.map(({ name }) => name), errors.map(({ row }) => row)]
  return hash.update(JSON.stringify(rest)).digest('hex')
}

function fieldsChangedBy({ changes }: Plan): ShownField[] {
  const fields = new Set<Field>()
  for (const { before, changed } of changes) {
    for (const field of changed) {
      // A new product's title and SKU are already how its line names it.
      if (before || (field !== 'title' && field !== 'sku')) fields.add(field)
    }
  }
  const shown = [...fields].map(shownAs)
  return shownFields.filter((field) => shown.includes(field))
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
    fields: fieldsChangedBy(plan),
    newGroups: {
      category: newNames('category'),
      subCategory: newNames('subCategory'),
      brand: newNames('brand'),
    },
  }
  return { dryRun, changePages, errors, warnings }
}
