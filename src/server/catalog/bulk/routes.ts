import { bulkActionRequest, bulkPreview, bulkPreviewRequest } from '@shared/contract/bulk-actions'
import { bulkAnswer, createdOf } from '@shared/contract/common'
import { bulkAnswerOf, commit } from '../../activity/commit'
import type { Api } from '../../platform/http/api'
import { writeRecordChange } from '../../wire/answers'
import { applyAction, previewAction } from './actions'

const description = 'Warehouse staff may only adjust stock.'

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
      const { rows, ...preview } = await previewAction(shop.database.read, body, caller)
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
    (call) =>
      commit(call, { action: `product.${call.body.action}` }, async (change) => {
        await applyAction(change, call.body)
        return bulkAnswerOf(change)
      }),
  )
}
