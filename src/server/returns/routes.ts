import { bulkAnswer, idParams } from '@shared/contract/common'
import { newReturn, refundEdit } from '@shared/contract/warehouse'
import { toCentimes } from '@shared/money'
import { bulkAnswerOf, commit } from '../activity/commit'
import { editRecord } from '../activity/records'
import type { Api } from '../platform/http/api'
import { returnKind } from './return-kind'
import { recordReturn } from './returns'

const access = 'manageOrders'

export function returnRoutes(api: Api): void {
  api.route(
    'POST /orders/:id/returns',
    {
      summary: 'Take back all or part of a delivered or refused order',
      access,
      params: idParams('Order'),
      body: newReturn,
      status: 201,
      answer: bulkAnswer,
    },
    (call) => {
      const { lines, refund, note, returnsSeen } = call.body
      return commit(call, { action: 'order.return', note }, async (change) => {
        await recordReturn(change, call.params.id, {
          lines: lines.map(({ line, ...units }) => ({ lineId: line, ...units })),
          refundCentimes: toCentimes(refund),
          note: note || null,
          returnsSeen,
        })
        return bulkAnswerOf(change)
      })
    },
  )

  api.route(
    'PUT /returns/:id',
    {
      summary: "Set a return's refund",
      access,
      params: idParams('Return'),
      body: refundEdit,
      answer: bulkAnswer,
    },
    (call) =>
      commit(call, { action: 'order.refund' }, async (change) => {
        const set = { refundCentimes: toCentimes(call.body.refund) }
        await editRecord(change, returnKind, { id: call.params.id, set })
        return bulkAnswerOf(change)
      }),
  )
}
