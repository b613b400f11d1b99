import { sql } from 'kysely'
import { groupBy } from '@shared/group-by'
import type { Change } from '../activity/change'
import { revisionOf } from '../activity/records'
import { brokenRule, type Obstacles, type Recorded, type Reversal, reversalOf } from '../activity/reversal'
import { readSet } from '../platform/database/sets'
import type { Db } from '../platform/database/tables'
import { outOfStock } from '../stock/movements'
import type { ProductPlan } from './bulk/ahead'
import { loadProducts, type ProductRevision, type ProductState, storeProducts } from './product-kind'
import { checkProducts } from './product-rules'

const idsOf = (rows: Recorded[]): string[] => rows.map(({ recordId }) => recordId)

async function findOrdered(db: Db, ids: string[]): Promise<Set<string>> {
  const where = sql<boolean>`"orderId" is not null`
  const rows = await readSet(db, 'stockMovements', ['productId'], { key: 'productId', values: ids, where })
  return new Set(rows.map(({ productId }) => productId))
}

/** Stock also moves with sales, so it goes back by the opposite movement, and not to its old count. */
function reverseEdit(row: Recorded, current: ProductState): Reversal {
  const { patch, conflicts } = reversalOf(row, current, ['quantity'])
  if (!('quantity' in patch)) return { patch, conflicts }
  const quantity = current.quantity - Number(row.after.quantity) + Number(row.before.quantity)
  if (quantity < 0) {
    conflicts.push(brokenRule(row, 'quantity', current, outOfStock({ ...current, id: row.recordId })))
  }
  return { patch: { ...patch, quantity }, conflicts }
}

/** A product that has been ordered leaves the storefront, and stays in the books. */
function reverseCreation(row: Recorded, current: ProductState, isOrdered: boolean): Reversal {
  if (!isOrdered || current.isDeleted) return reversalOf(row, current)
  if (current.status === 'archived') return { patch: {}, conflicts: [] }
  return { ...reversalOf(row, current, ['quantity']), patch: { status: 'archived' } }
}

/** For the usual large undo, in which each row is another product's edit and none is in conflict. */
export async function planReverts(db: Db, rows: Recorded[]): Promise<ProductPlan | undefined> {
  if (rows.some(({ entity, kind }) => entity !== 'product' || kind === 'create')) return undefined
  const seenIds = idsOf(rows)
  const products = await loadProducts(db, seenIds)
  if (products.size < rows.length) return undefined

  const revisions: ProductRevision[] = []
  for (const row of rows) {
    const current = products.get(row.recordId)
    if (!current) return undefined
    const { patch, conflicts } = reverseEdit(row, current)
    if (conflicts.length > 0) return undefined
    revisions.push(revisionOf(row.recordId, current, patch))
  }
  return { revisions, seenIds, heedsStock: rows.some(({ after }) => 'quantity' in after) }
}

/** Takes back the rows that it can, each of a different product. */
export async function revertProducts(change: Change, rows: Recorded[]): Promise<Obstacles> {
  const products = await loadProducts(change.tx, idsOf(rows))
  const ordered = await findOrdered(change.tx, idsOf(rows.filter(({ kind }) => kind === 'create')))

  const obstacles: Obstacles = new Map()
  const pending = new Map<Recorded, ProductRevision>()
  for (const row of rows) {
    const { recordId: id, kind } = row
    const current = products.get(id)
    if (!current) throw new Error(`The history names the product ${id}, which is not stored`)
    const { patch, conflicts } =
      kind === 'create' ? reverseCreation(row, current, ordered.has(id)) : reverseEdit(row, current)
    const revision = revisionOf(id, current, patch)
    if (conflicts.length > 0) obstacles.set(row, conflicts)
    else if (revision.changed.length > 0) pending.set(row, revision)
  }

  // A row that stays keeps its SKU, which another may have been counting on: so check again.
  for (;;) {
    const problems = await checkProducts(change, [...pending.values()])
    if (problems.length === 0) break
    const barred = problems.find(({ refusal }) => refusal.code === 'forbidden')
    if (barred) throw barred.refusal
    const problemsOf = groupBy(problems, ({ id }) => id)
    for (const [row, { id, before = {} }] of pending) {
      const own = problemsOf.get(id)?.map(({ field, refusal }) => brokenRule(row, field, before, refusal))
      if (!own) continue
      obstacles.set(row, own)
      pending.delete(row)
    }
  }
  await storeProducts(change, [...pending.values()])
  return obstacles
}
