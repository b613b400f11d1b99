import type { BulkAction, BulkProblem, RowFate } from '@shared/contract/bulk-actions'
import type { WireSelection } from '@shared/contract/common'
import type { RecordChange, User } from '@shared/models'
import { can } from '@shared/roles'
import type { Change } from '../../activity/change'
import { lastActivitySeq } from '../../activity/last-seq'
import { patched } from '../../activity/records'
import { readSet } from '../../platform/database/sets'
import type { Db } from '../../platform/database/tables'
import { selectedIds } from '../../platform/lists/selection'
import { forbidden, notFound, Refusal, RefusedRows } from '../../platform/refusal'
import type { JobContext } from '../../platform/threads/job'
import { saveProducts } from '../product-edits'
import { loadProducts, type ProductRevision } from '../product-kind'
import { productList } from '../product-queries'
import { checkGroupExists, nameReferences } from '../references'
import type { ProductPlan } from './ahead'
import { type Planned, plannedFields, planOf, type PlanRow } from './plan'
import { checkToken, tokenOf } from './token'

type Request = BulkAction & { selection: WireSelection }
export type ActionRequest = Request & { previewed?: string }

const reasons: Record<BulkProblem, string> = {
  deleted: 'it has been deleted',
  'too-cheap': 'its price would not be above 0',
  'too-dear': 'its price would be above the limit',
  'no-discount': 'its sale price would not be below the original',
  'below-zero': 'its stock would go below zero',
  'too-many': 'its stock would be above the limit',
}

async function checkRequest(db: Db, request: Request, actor: User | null): Promise<void> {
  if (actor && request.action !== 'stock' && !can(actor.role, 'manageCatalog')) throw forbidden()
  if (request.action === 'category' && request.category)
    await checkGroupExists(db, 'categories', request.category)
  if (request.action === 'brand' && request.brand) await checkGroupExists(db, 'brands', request.brand)
}

/** The products in the order of their ids, which is then that of the history and of the refusals. */
function inOrderOf<Product>(ids: string[], products: Map<string, Product>): [string, Product][] {
  return ids.map((id) => {
    const product = products.get(id)
    if (!product) throw notFound('product', id)
    return [id, product]
  })
}

/** Without the descriptions, which are most of a product. */
async function loadPlanned(db: Db, ids: string[]): Promise<Map<string, Planned & { seq: number }>> {
  const rows = await readSet(db, 'products', ['id', 'seq', ...plannedFields], { key: 'id', values: ids })
  return new Map(
    rows.map((row) => [
      row.id,
      { ...row, isDeleted: row.isDeleted === 1, subCategoryIds: JSON.parse(row.subCategoryIds) as string[] },
    ]),
  )
}

function toPreviewRow({ id, product, patch, changed, problem }: PlanRow) {
  // The original price explains a new sale price, also where it stays as it is.
  const shown = Object.keys(patch).filter((field) => changed.includes(field) || field === 'compareAtCentimes')
  const fields = (shown as (keyof Planned)[]).map((field) => ({
    field,
    was: product[field],
    now: patch[field],
  }))
  const kind = patch.isDeleted ? 'delete' : 'update'
  const change: RecordChange = { entity: 'product', id, label: product.title, kind, fields }
  return { ...change, sku: product.sku, problem }
}

export async function previewAction(
  { request, viewer }: { request: Request & { show: RowFate; page: number; limit: number }; viewer: User },
  { shop }: Pick<JobContext, 'shop'>,
) {
  const db = shop.database.read
  const { selection, show, page, limit } = request
  await checkRequest(db, request, viewer)
  const seq = await lastActivitySeq(db)
  const ids = await selectedIds(db, productList, selection)
  const newestFirst = inOrderOf(ids, await loadPlanned(db, ids)).sort(([, a], [, b]) => b.seq - a.seq)

  const plan = planOf(request, newestFirst)
  const counts = { changed: 0, unchanged: 0, refused: 0 }
  for (const { fate } of plan) counts[fate] += 1
  const rows = plan
    .filter(({ fate }) => fate === show)
    .slice((page - 1) * limit, page * limit)
    .map(toPreviewRow)
  await nameReferences(db, rows)
  return { token: tokenOf(seq, request, plan), counts, rows }
}

function checkNoneRefused(plan: PlanRow[]): void {
  const problems = plan.flatMap(({ id, product, changed: [field = ''], problem }) => {
    if (!problem) return []
    const refusal =
      problem === 'deleted'
        ? notFound('product', id)
        : new Refusal('invalid', `"${product.title}" cannot change: ${reasons[problem]}`, { problem })
    return { entity: 'product' as const, id, field, refusal }
  })
  if (problems.length > 0) throw new RefusedRows(problems)
}

/** With a preview's token, plans what that preview showed, and leaves out the rows that it showed as refused. */
export async function planAction(db: Db, request: ActionRequest, actor: User | null): Promise<ProductPlan> {
  await checkRequest(db, request, actor)
  const ids = await selectedIds(db, productList, request.selection)
  const plan = planOf(request, inOrderOf(ids, await loadProducts(db, ids)))
  if (request.previewed) await checkToken(db, request.previewed, request, plan)
  else checkNoneRefused(plan)

  const revisions = plan
    .filter(({ fate }) => fate === 'changed')
    .map(({ id, product, patch, changed }) => ({
      id,
      before: product,
      after: patched(product, patch),
      changed,
    }))
  return { revisions, seenIds: ids, heedsStock: request.action === 'stock', selection: request.selection }
}

export async function applyAction(
  change: Change,
  request: ActionRequest,
  planned?: ProductRevision[],
): Promise<void> {
  await saveProducts(change, planned ?? (await planAction(change.tx, request, change.actor)).revisions)
}
