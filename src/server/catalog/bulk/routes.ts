import pLimit from 'p-limit'
import { bulkActionRequest, bulkPreview, bulkPreviewRequest } from '@shared/contract/bulk-actions'
import { bulkAnswer, createdOf, type WireSelection } from '@shared/contract/common'
import { commitBulk } from '../../activity/commit-bulk'
import type { Db } from '../../platform/database/tables'
import type { Api } from '../../platform/http/api'
import { selectedIds } from '../../platform/lists/selection'
import { rowsWorthAThread, runJob } from '../../platform/threads/run-job'
import { writeRecordChange } from '../../wire/history'
import { productList } from '../product-queries'
import { previewAction } from './actions'

const description = 'Warehouse staff may only adjust stock.'
// Each pause in typing asks for a preview, and each large one has a thread and its memory.
const fewAtOnce = pLimit(2)

async function sizeOf(db: Db, selection: WireSelection): Promise<number> {
  const stated = 'ids' in selection ? selection.ids.length : selection.count
  return stated ?? (await selectedIds(db, productList, selection)).length
}

export function bulkActionRoutes(api: Api): void {
  api.route(
    'POST /products/selection/preview',
    {
      summary: 'Show what an action would make of the selected products',
      description,
      access: 'manageStock',
      body: bulkPreviewRequest,
      answer: createdOf(bulkPreview),
    },
    async ({ shop, body, caller }) => {
      const order = { request: body, viewer: caller }
      const isLarge = (await sizeOf(shop.database.read, body.selection)) >= rowsWorthAThread
      const { rows, ...preview } = await (isLarge
        ? fewAtOnce(() => runJob(shop, 'previewAction', order))
        : previewAction(order, { shop }))
      return { data: { ...preview, rows: rows.map((row) => writeRecordChange(row, caller)) } }
    },
  )

  api.route(
    'POST /products/selection',
    {
      summary: 'Reprice, file, restock or delete the selected products',
      description,
      access: 'manageStock',
      body: bulkActionRequest,
      answer: bulkAnswer,
    },
    async (call) => {
      const { shop, body } = call
      const rowCount = await sizeOf(shop.database.read, body.selection)
      return commitBulk(call, { action: `product.${body.action}`, rowCount }, { apply: body })
    },
  )
}
