import type { CallProgress } from '@shared/calls'
import type { RecordKind } from '../activity/records'
import { flag } from '../platform/database/tables'

/** How far the calls about an order have come. It goes by the order's id, and exists as soon as the order does. */
export const callKind: RecordKind<CallProgress & { number: number; orderSeq: number }> = {
  entity: 'call',
  noun: 'order',
  label: ({ number }) => `#${number}`,

  async load(db, id) {
    const row = await db
      .selectFrom('orders')
      .leftJoin('calls', 'orderSeq', 'seq')
      .select(['number', 'seq as orderSeq', 'attempts', 'callAt', 'isPromised', 'note'])
      .where('id', '=', id)
      .executeTakeFirst()
    return row && { ...row, attempts: row.attempts ?? 0, isPromised: row.isPromised === 1, isDeleted: false }
  },

  async save({ tx }, { after: { orderSeq, attempts, callAt, isPromised, note } }) {
    const progress = { attempts, callAt, isPromised: flag(isPromised), note }
    await tx
      .insertInto('calls')
      .values({ orderSeq, ...progress })
      .onConflict((conflict) => conflict.column('orderSeq').doUpdateSet(progress))
      .execute()
  },
}
