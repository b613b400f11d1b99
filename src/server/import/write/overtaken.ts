/** What others did between the planning of an import and its turn at the lock. */
import type { Plan } from '../plan/plan'
import { type ChangeSet, historyOf, type StagedDb } from './stage'

/** Whether an edit that the plan has not seen could bear on it. Other products' edits, and new pictures, cannot. */
export async function isOvertaken(tx: StagedDb, { seenSeq, matches }: Plan): Promise<boolean> {
  const edits = await tx
    .selectFrom('activityChanges as changes')
    .leftJoin('products', 'products.id', 'changes.recordId')
    .select(['changes.entity', 'changes.recordId', 'changes.after', 'skuKey', 'barcode', 'titleKey'])
    .where('activityId', 'in', tx.selectFrom('activities').select('id').where('seq', '>', seenSeq))
    .where('changes.entity', 'in', ['product', 'category', 'subCategory', 'brand'])
    .execute()
  const weighty = edits.filter(({ after }) => Object.keys(JSON.parse(after) as object).join() !== 'pictures')
  if (weighty.length === 0) return false
  if (weighty.some(({ entity }) => entity !== 'product')) return true

  const keys = new Set(weighty.flatMap((edit) => [edit.recordId, edit.skuKey, edit.barcode, edit.titleKey]))
  return matches.some(({ product, copyId, skuKey, titleKey, values }) =>
    [product?.id, copyId, skuKey, values.barcode, titleKey].some((key) => key && keys.has(key)),
  )
}

/**
 * Stock moves by the planned difference, so a sale made meanwhile stays sold. The history must then hold the true counts.
 * Gives false when a sale has left less than the import means to take away.
 */
export async function allowForSales(tx: StagedDb, edits: ChangeSet): Promise<boolean> {
  if (!edits.fields.has('quantity')) return true
  const sold = await tx
    .selectFrom('stagedEdits as staged')
    .innerJoin('products', 'products.id', 'staged.id')
    .select(['position', 'delta', 'quantity'])
    .where('delta', '!=', 0)
    .whereRef('quantity', '!=', 'seenQuantity')
    .execute()
  const changes = new Map(edits.changes.map(({ position, change }) => [position, change]))
  for (const { position, delta, quantity } of sold) {
    const change = changes.get(position)
    if (!change?.before || quantity + delta < 0) return false
    const before = { ...change.before, quantity }
    const after = { ...change.after, quantity: quantity + delta }
    await tx
      .updateTable('stagedEdits')
      .set(historyOf(before, after, change.changed))
      .where('position', '=', position)
      .execute()
  }
  return true
}
