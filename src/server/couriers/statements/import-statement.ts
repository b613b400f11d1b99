import type { StatementReading, StatementRun } from '@shared/contract/statements'
import { newId } from '@shared/ids'
import type { Language } from '@shared/languages'
import type { Change } from '../../activity/change'
import { loadLive } from '../../activity/records'
import { setOrderStatus } from '../../orders/steps'
import { recordEvent } from '../../orders/timeline'
import type { Db } from '../../platform/database/tables'
import { notFound, Refusal } from '../../platform/refusal'
import { courierKind } from '../couriers'
import { addLine } from '../parcel-kind'
import { type Habits, noHabits } from './layout'
import { planStatement, writePlan } from './plan'
import { readStatement, type StatementFile } from './read-statement'

export interface Upload {
  courierId: string
  fileName: string
  bytes: Uint8Array
  reading: StatementReading
  language: Language
}

export async function openStatement(
  db: Db,
  { courierId, bytes, reading, language }: Upload,
): Promise<StatementFile> {
  const courier = await db
    .selectFrom('couriers')
    .select('reading')
    .where('id', '=', courierId)
    .where('isDeleted', '=', 0)
    .executeTakeFirst()
  if (!courier) throw notFound('courier', courierId)
  return readStatement(
    bytes,
    courier.reading ? (JSON.parse(courier.reading) as Habits) : noHabits,
    reading,
    language,
  )
}

export const checkStatement = async (
  db: Db,
  { courierId }: Upload,
  file: StatementFile,
): Promise<StatementRun> => writePlan(file, await planStatement(db, courierId, file.lines))

/** Plans again under the lock, so that two people who import one file count it once. */
export async function recordStatement(
  change: Change,
  { courierId, fileName }: Upload,
  file: StatementFile,
  seenPlan?: string,
): Promise<StatementRun> {
  const { tx, now, actor } = change
  if (!file.described.isUsable) {
    throw new Refusal(
      'invalid',
      'The file needs a column of tracking or order numbers, and one for the status or the cash',
    )
  }
  const { name } = await loadLive(tx, courierKind, courierId)
  const planned = await planStatement(tx, courierId, file.lines)
  const run = writePlan(file, planned)
  if (seenPlan && seenPlan !== run.plan)
    throw new Refusal('conflict', 'These parcels have changed since the dry run. Nothing was imported')
  await tx
    .updateTable('couriers')
    .set({ reading: JSON.stringify(file.habits) })
    .where('id', '=', courierId)
    .execute()
  if (run.recorded === 0) return run

  const id = newId()
  await tx
    .insertInto('statements')
    .values({ id, createdAt: now, updatedAt: now, courierId, fileName, actorName: actor?.name })
    .execute()
  for (const { account, line, step, gapCentimes = 0 } of planned) {
    if (!account || !line) continue
    const { parcel, order } = account
    const facts = {
      courier: name,
      outcome: line.outcome,
      amountCentimes: line.collectedCentimes,
      gapCentimes,
    }
    recordEvent(change, { id: order._id, number: order.number }, 'couriers.statement', facts)
    if (step) await setOrderStatus(change, order._id, step)
    await addLine(change, parcel, line, id)
  }
  return run
}
