/** What history says of a person, and how it is made to forget them. */
import type { Selectable } from 'kysely'
import { isAnyOf } from '../platform/database/sets'
import type { Db, Tables } from '../platform/database/tables'

type Values = Record<string, unknown>

export interface PastChange extends Omit<Selectable<Tables['activityChanges']>, 'before' | 'after'> {
  before: Values
  after: Values
}

export const contactFields = ['customerName', 'addressDetails', 'addressPhone', 'postalCode']
/** What staff type freely, and so may hold anything. */
export const noteFields = ['note', 'reasonNote', 'text', 'blacklistReason']

/** The note of this action is the name of a courier's file. */
export const statementAction = 'order.statement'

const parse = (row: Selectable<Tables['activityChanges']>): PastChange => ({
  ...row,
  before: JSON.parse(row.before) as Values,
  after: JSON.parse(row.after) as Values,
})

export async function changesTo(db: Db, recordIds: string[]): Promise<PastChange[]> {
  const rows = await db
    .selectFrom('activityChanges')
    .selectAll()
    .where(isAnyOf('recordId', recordIds))
    .orderBy('position')
    .execute()
  return rows.map(parse)
}

/** An order that was entered under this number and then corrected is no longer theirs, yet remembers them. */
export async function correctionsOf(db: Db, phone: string): Promise<PastChange[]> {
  const pattern = `%"addressPhone":"${phone}"%`
  const rows = await db
    .selectFrom('activityChanges')
    .selectAll()
    .where('entity', '=', 'order')
    .where((row) => row.or([row('before', 'like', pattern), row('after', 'like', pattern)]))
    .execute()
  return rows.map(parse)
}

/** Their reviews, the deleted ones too, whose first words history keeps as a label. */
export async function reviewsOnRecord(db: Db, accountId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('activities')
    .innerJoin('activityChanges', 'activityId', 'activities.id')
    .select('recordId')
    .where('actorId', '=', accountId)
    .where('activityChanges.entity', '=', 'review')
    .execute()
  return rows.map(({ recordId }) => recordId)
}

function blanked(values: Values): string {
  const isPersonal = (field: string): boolean => contactFields.includes(field) || noteFields.includes(field)
  return JSON.stringify(values, (field, value: unknown) =>
    isPersonal(field) && typeof value === 'string' ? '' : value,
  )
}

/** Blanks what is personal in these rows, and makes them final: an undo would write the blanks back as values. */
export async function forgetChanges(tx: Db, changes: PastChange[]): Promise<void> {
  for (const { activityId, position, entity, label, before, after } of changes) {
    await tx
      .updateTable('activityChanges')
      .set({
        label: entity === 'customer' || entity === 'review' ? '' : label,
        before: blanked(before),
        after: blanked(after),
        isFinal: 1,
      })
      .where('activityId', '=', activityId)
      .where('position', '=', position)
      .execute()
  }

  const activityIds = [...new Set(changes.map(({ activityId }) => activityId))]
  const activities = tx.updateTable('activities').where(isAnyOf('id', activityIds))
  await activities.set({ note: null }).where('action', '!=', statementAction).execute()
  // A step taken on many orders at once can still be undone for the others.
  await activities
    .set({ isUndoable: 0 })
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('activityChanges')
            .select('position')
            .whereRef('activityId', '=', 'activities.id')
            .where('isFinal', '=', 0)
            .where('kind', '!=', 'event'),
        ),
      ),
    )
    .execute()
}
