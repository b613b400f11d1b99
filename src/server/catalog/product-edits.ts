import type { ProductFields } from '@shared/models'
import { can } from '@shared/roles'
import type { Change } from '../activity/change'
import { checkSeen, createRecord, type Edit, loadLive, reviseRecord } from '../activity/records'
import { Conflicts, forbidden, type RecordConflict } from '../platform/refusal'
import { blankDraft, productKind } from './product-kind'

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

export function createProduct(change: Change, changes: ProductChanges): Promise<string> {
  const mayPublish = !change.actor || can(change.actor.role, 'manageCatalog')
  const defaults: ProductFields = { ...blankDraft, status: mayPublish ? 'active' : 'draft' }
  return createRecord(change, productKind, { ...defaults, ...toPatch(change, changes, defaults) })
}

export async function editProduct(change: Change, edit: ProductEdit): Promise<void> {
  const current = await loadLive(change.tx, productKind, edit.id)
  const patch = toPatch(change, edit.set, current)
  checkSeen<ProductFields>('product', current, { ...edit, set: patch })
  await reviseRecord(change, productKind, edit.id, current, patch)
}

/** Goes through every edit before refusing, so that all the conflicts are named at once. */
export async function editProducts(change: Change, edits: ProductEdit[]): Promise<void> {
  const conflicts: RecordConflict[] = []
  for (const edit of edits) {
    try {
      await editProduct(change, edit)
    } catch (error) {
      if (!(error instanceof Conflicts)) throw error
      conflicts.push(...error.conflicts)
    }
  }
  if (conflicts.length > 0)
    throw new Conflicts('Someone else changed some of these products in the meantime', conflicts)
}
