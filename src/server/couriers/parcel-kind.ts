/** A parcel's money, as a record with a history. Undo and redo switch its lines off and on. */
import { trackingKeyOf } from '@shared/parcels'
import type { Change } from '../activity/change'
import { loadLive, needsCheck, type RecordKind, reviseRecord } from '../activity/records'
import { orderKind } from '../orders/order-kind'
import { checkTrackingIsFree } from './follow-order'
import { type Line, type ParcelRow, readCarried, settleParcel, standingLines, withCourier } from './standing'

/** Fees are left out: they are costs, and warehouse staff read history too. */
export interface ParcelFields extends Pick<
  ParcelRow,
  'trackingNumber' | 'dueCentimes' | 'collectedCentimes' | 'writtenOffCentimes'
> {
  /** The lines that stand. Any later line changes this, and so stands in the way of an undo or a redo. */
  statementLines: number[]
}

export const parcelKind: RecordKind<ParcelFields> = {
  entity: 'parcel',
  noun: 'parcel',
  label: ({ trackingNumber }) => trackingNumber,

  async load(db, id) {
    const row = await db
      .selectFrom('parcels')
      .select(['trackingNumber', 'dueCentimes', 'collectedCentimes', 'writtenOffCentimes', 'isDeleted'])
      .where('id', '=', id)
      .executeTakeFirst()
    const statementLines = (await standingLines(db, id)).map(({ seq }) => seq)
    return row && { ...row, statementLines, isDeleted: row.isDeleted === 1 }
  },

  async save(change, revision) {
    const { tx } = change
    const { id, after } = revision
    const { trackingNumber, dueCentimes, statementLines } = after
    const stored = await tx.selectFrom('parcels').selectAll().where('id', '=', id).executeTakeFirstOrThrow()
    const edited = { trackingNumber, trackingKey: trackingKeyOf(trackingNumber), dueCentimes }
    const parcel = { ...stored, ...edited }
    const order = await readCarried(tx, parcel.orderId)
    // A later trip has taken its amount from this one.
    if (dueCentimes !== stored.dueCentimes && order.parcelId !== id) throw withCourier(order)
    if (needsCheck(revision, 'trackingNumber')) await checkTrackingIsFree(tx, parcel)
    await tx.updateTable('parcels').set(edited).where('id', '=', id).execute()

    const lines = tx.updateTable('statementLines').where('parcelId', '=', id)
    await lines.set({ isDeleted: 1 }).execute()
    if (statementLines.length > 0)
      await lines.set({ isDeleted: 0 }).where('seq', 'in', statementLines).execute()
    await settleParcel(change, parcel, order)
  },
}

/** Also when the goods have come back since: the customer did pay for them. */
export async function notePayment(change: Change, orderId: string): Promise<void> {
  const order = await loadLive(change.tx, orderKind, orderId)
  await reviseRecord(change, orderKind, orderId, order, { paidAt: order.paidAt ?? change.now })
}

/** Adds a line to a parcel's books. Its order is paid once nothing more is owed. */
export async function addLine(
  change: Change,
  { id, orderId }: Pick<ParcelRow, 'id' | 'orderId'>,
  line: Omit<Line, 'createdAt'>,
  statementId: string | null,
): Promise<void> {
  const { tx, now } = change
  const before = await loadLive(tx, parcelKind, id)
  const { seq } = await tx
    .insertInto('statementLines')
    .values({ ...line, parcelId: id, statementId, createdAt: now, isDeleted: 1 })
    .returning('seq')
    .executeTakeFirstOrThrow()
  const collectedCentimes = before.collectedCentimes + line.collectedCentimes
  const writtenOffCentimes = before.writtenOffCentimes + line.writtenOffCentimes
  const isPaidUp = before.dueCentimes > 0 && collectedCentimes + writtenOffCentimes >= before.dueCentimes
  if (line.outcome === 'delivered' && isPaidUp) await notePayment(change, orderId)
  await reviseRecord(change, parcelKind, id, before, {
    collectedCentimes,
    writtenOffCentimes,
    statementLines: [...before.statementLines, seq],
  })
}
