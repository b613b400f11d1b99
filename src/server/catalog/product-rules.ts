/** The rules that involve the actor or other records, each checked for a whole set with one look-up. */
import { wireName } from '@shared/contract/field-names'
import { limits } from '@shared/limits'
import type { ProductFields } from '@shared/models'
import { canEditProductField } from '@shared/roles'
import { fold } from '@shared/text'
import type { Change } from '../activity/change'
import { changedFields, needsCheck } from '../activity/records'
import { readSet } from '../platform/database/sets'
import type { Db } from '../platform/database/tables'
import { notDeleted } from '../platform/lists/list'
import { unknownPicture } from '../platform/pictures/store'
import { forbidden, InvalidFields, Refusal, type RowProblem } from '../platform/refusal'
import { blankDraft, type ProductRevision } from './product-kind'
import { unknownGroup } from './references'

const problem = (id: string, field: string, refusal: Refusal): RowProblem => ({
  entity: 'product',
  id,
  field,
  refusal,
})

const distinct = (values: (string | null)[]): string[] =>
  [...new Set(values)].filter((value) => value !== null)

function checkRights({ actor }: Change, revisions: ProductRevision[]): RowProblem[] {
  if (!actor) return []
  const problems: RowProblem[] = []
  for (const { id, before, after, changed } of revisions) {
    const fields = before ? changed : changedFields({ ...blankDraft, isDeleted: false }, after)
    const { status } = before ?? blankDraft
    for (const field of fields) {
      if (canEditProductField(actor.role, field as keyof ProductFields, status)) continue
      const message = `The ${actor.role} role may not change this product's ${wireName('product', field)}`
      problems.push(problem(id, field, forbidden(message)))
    }
  }
  return problems
}

/** Judges the set as it will end up, so two products can swap their SKUs. */
async function checkSkus(db: Db, revisions: ProductRevision[]): Promise<RowProblem[]> {
  const claims = revisions
    .filter((revision) => revision.after.sku && needsCheck(revision, 'sku'))
    .map(({ id, after }) => ({ id, after, skuKey: fold(after.sku ?? '') }))
  if (claims.length === 0) return []

  const holders = await readSet(db, 'products', ['id', 'skuKey', 'title'], {
    key: 'skuKey',
    values: distinct(claims.map(({ skuKey }) => skuKey)),
    where: notDeleted,
  })
  const givingUp = new Set(
    revisions.filter(({ after, changed }) => after.isDeleted || changed.includes('sku')).map(({ id }) => id),
  )
  const titles = new Map(holders.filter(({ id }) => !givingUp.has(id)).map((row) => [row.skuKey, row.title]))

  const problems: RowProblem[] = []
  for (const { id, after, skuKey } of claims) {
    const holder = titles.get(skuKey)
    if (holder === undefined) {
      titles.set(skuKey, after.title)
    } else {
      const message = `The SKU ${after.sku} already belongs to "${holder}"`
      problems.push(problem(id, 'sku', new Refusal('duplicate', message, { field: 'sku' })))
    }
  }
  return problems
}

async function checkGroups(
  db: Db,
  revisions: ProductRevision[],
  table: 'categories' | 'brands',
  field: 'categoryId' | 'brandId',
): Promise<RowProblem[]> {
  const filed = revisions.filter((revision) => needsCheck(revision, field))
  const values = distinct(filed.map(({ after }) => after[field]))
  const rows = await readSet(db, table, ['id'], { key: 'id', values, where: notDeleted })
  const known = new Set(rows.map(({ id }) => id))
  return filed.flatMap(({ id, after: { [field]: groupId } }) =>
    groupId === null || known.has(groupId) ? [] : problem(id, field, unknownGroup(table, groupId)),
  )
}

async function checkSubCategories(db: Db, revisions: ProductRevision[]): Promise<RowProblem[]> {
  const filed = revisions.filter((revision) => needsCheck(revision, 'categoryId', 'subCategoryIds'))
  const rows = await readSet(db, 'subCategories', ['id', 'name', 'categoryId'], {
    key: 'id',
    values: distinct(filed.flatMap(({ after }) => after.subCategoryIds)),
    where: notDeleted,
  })
  const known = new Map(rows.map((row) => [row.id, row]))
  return filed.flatMap(({ id, after }) => {
    const stray = after.subCategoryIds.find((one) => known.get(one)?.categoryId !== after.categoryId)
    if (!stray) return []
    const name = known.get(stray)?.name
    const message = name
      ? `The sub-category "${name}" does not belong to the product's category`
      : `There is no sub-category for this ID: ${stray}`
    return problem(id, 'subCategoryIds', new InvalidFields({ path: 'subCategories', value: stray, message }))
  })
}

async function checkPictures(db: Db, revisions: ProductRevision[]): Promise<RowProblem[]> {
  const pictured = revisions.filter((revision) => needsCheck(revision, 'pictures'))
  const values = distinct(pictured.flatMap(({ after }) => after.pictures))
  const rows = await readSet(db, 'pictures', ['name'], { key: 'name', values })
  const known = new Set(rows.map(({ name }) => name))
  return pictured.flatMap(({ id, after: { pictures } }) => {
    if (pictures.length > limits.picturesMax) {
      const message = `You cannot upload more than ${limits.picturesMax} image(s)`
      return problem(id, 'pictures', new InvalidFields({ path: 'images', message }))
    }
    const unknown = pictures.find((name) => !known.has(name))
    return unknown === undefined ? [] : problem(id, 'pictures', unknownPicture('images', unknown))
  })
}

/** Every rule that the revisions would break. No product may come twice. */
export async function checkProducts(change: Change, revisions: ProductRevision[]): Promise<RowProblem[]> {
  const { tx } = change
  return [
    ...checkRights(change, revisions),
    ...(await checkSkus(tx, revisions)),
    ...(await checkGroups(tx, revisions, 'categories', 'categoryId')),
    ...(await checkGroups(tx, revisions, 'brands', 'brandId')),
    ...(await checkSubCategories(tx, revisions)),
    ...(await checkPictures(tx, revisions)),
  ]
}
