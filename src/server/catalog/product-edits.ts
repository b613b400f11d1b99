import { newId } from '@shared/ids'
import type { ProductFields } from '@shared/models'
import { can } from '@shared/roles'
import type { Change } from '../activity/change'
import { contestedBy, creationOf, type Edit, patched, revisionOf } from '../activity/records'
import { forbidden, notFound, type RecordConflict, RefusedRows, type RowProblem } from '../platform/refusal'
import { blankDraft, loadProducts, type ProductRevision, storeProducts } from './product-kind'
import { checkProducts } from './product-rules'

/** `cover` names the first picture without restating the others; null removes it. */
export type ProductChanges = Partial<ProductFields> & { cover?: string | null }

export interface ProductEdit extends Edit<ProductFields> {
  set: ProductChanges
}

function picturesAfter({ pictures, cover }: ProductChanges, current: string[]): string[] | undefined {
  if (cover === undefined) return pictures
  // A new cover takes the old one's place; one of the other pictures just moves to the front.
  const others = pictures ?? (cover !== null && current.includes(cover) ? current : current.slice(1))
  return cover === null ? others : [cover, ...others]
}

function toPatch({ actor }: Change, changes: ProductChanges, current: ProductFields): Partial<ProductFields> {
  const { cover: _, ...patch } = changes
  // Refused before any comparison, whose outcome would give the cost away.
  if (actor && !can(actor.role, 'seeCosts') && patch.costCentimes !== undefined) {
    throw forbidden(`The ${actor.role} role may not change a product's cost`)
  }

  const pictures = picturesAfter(changes, current.pictures)
  if (pictures) patch.pictures = [...new Set(pictures)]
  if (patch.colors) patch.colors = [...new Set(patch.colors)]
  if (patch.subCategoryIds) patch.subCategoryIds = [...new Set(patch.subCategoryIds)]
  else if (patch.categoryId !== undefined && patch.categoryId !== current.categoryId)
    patch.subCategoryIds = []
  return patch
}

/** Stores all the revisions or none. `problems` and `conflicts` are those found so far, to be named with the rest. */
export async function saveProducts(
  change: Change,
  revisions: ProductRevision[],
  problems: RowProblem[] = [],
  conflicts: RecordConflict[] = [],
): Promise<void> {
  const all = [...problems, ...(await checkProducts(change, revisions))]
  if (all.length + conflicts.length > 0) throw new RefusedRows(all, conflicts)
  await storeProducts(change, revisions)
}

export async function createProduct(change: Change, changes: ProductChanges): Promise<string> {
  const mayPublish = !change.actor || can(change.actor.role, 'manageCatalog')
  const defaults: ProductFields = { ...blankDraft, status: mayPublish ? 'active' : 'draft' }
  const creation = creationOf(newId(), { ...defaults, ...toPatch(change, changes, defaults) })
  await saveProducts(change, [creation])
  return creation.id
}

/** Goes through every edit before refusing, so that all the conflicts and broken rules are named at once. */
export async function editProducts(change: Change, edits: ProductEdit[]): Promise<void> {
  const stored = await loadProducts(
    change.tx,
    edits.map(({ id }) => id),
  )
  const revisions = new Map<string, ProductRevision>()
  const problems: RowProblem[] = []
  const conflicts: RecordConflict[] = []
  for (const { id, set, seen } of edits) {
    const before = stored.get(id)
    if (!before || before.isDeleted) {
      problems.push({ entity: 'product', id, field: '', refusal: notFound('product', id) })
      continue
    }
    // A product that is named twice gets both edits.
    const current = revisions.get(id)?.after ?? before
    const patch = toPatch(change, set, current)
    conflicts.push(...contestedBy<ProductFields>('product', current, { id, set: patch, seen }))
    revisions.set(id, revisionOf(id, before, current === before ? patch : patched(current, patch)))
  }
  const changing = [...revisions.values()].filter(({ changed }) => changed.length > 0)
  await saveProducts(change, changing, problems, conflicts)
}

export const editProduct = (change: Change, edit: ProductEdit): Promise<void> => editProducts(change, [edit])
