import { bulkAnswer, idParams } from '@shared/contract/common'
import { cashEntry, parcel, parcelEdit } from '@shared/contract/couriers'
import { toCentimes } from '@shared/money'
import { bulkAnswerOf, commit } from '../activity/commit'
import { editRecord } from '../activity/records'
import type { Api } from '../platform/http/api'
import { listRoute } from '../platform/lists/route'
import { selectedIds } from '../platform/lists/selection'
import { Refusal } from '../platform/refusal'
import { readEdit } from '../wire/requests'
import { settleByHand } from './cash'
import { parcelList, writeParcels } from './lists'
import { type ParcelFields, parcelKind } from './parcel-kind'

const access = 'manageOrders'

export function parcelRoutes(api: Api): void {
  listRoute(api, '/parcels', {
    summary: 'List parcels',
    access,
    list: parcelList,
    item: parcel,
    write: (db, rows, { caller }) => writeParcels(db, rows, caller),
  })

  api.route(
    'PUT /parcels/:id',
    {
      summary: 'Correct a tracking number',
      access,
      params: idParams('Parcel'),
      body: parcelEdit,
      answer: bulkAnswer,
    },
    (call) =>
      commit(call, { action: 'parcel.update' }, async (change) => {
        await editRecord(change, parcelKind, readEdit<ParcelFields>('parcel', call.params.id, call.body))
        return bulkAnswerOf(change)
      }),
  )

  api.route(
    'POST /parcels/cash',
    {
      summary: 'Settle the selected parcels without a statement',
      access: 'settlePayments',
      body: cashEntry,
      answer: bulkAnswer,
    },
    (call) => {
      const { selection, action, amount, note } = call.body
      return commit(call, { action: 'order.cash', note }, async (change) => {
        const ids = await selectedIds(change.tx, parcelList, selection)
        if (amount && ids.length !== 1) throw new Refusal('invalid', 'An amount is for one parcel at a time')
        for (const id of ids) await settleByHand(change, id, action, amount && toCentimes(amount))
        const changed = change.entries.filter(({ entity }) => entity === 'parcel').length
        return { data: { ...bulkAnswerOf(change).data, changed } }
      })
    },
  )
}
