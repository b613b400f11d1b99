/** A staff member's sessions, as they or an admin see and end them. */
import type { OpenSession } from '@shared/contract/accounts'
import type { User } from '@shared/models'
import type { Change } from '../activity/change'
import type { Db } from '../platform/database/tables'
import { notFound } from '../platform/refusal'
import { fromNow } from '../platform/time'
import { describeDevice } from './devices'
import { recordIfStaff } from './users'

const sessionsShown = 100

/** The asking one first, and then the last used. */
export async function listSessions(db: Db, owner: User, currentId?: string): Promise<OpenSession[]> {
  const rows = await db
    .selectFrom('sessions')
    .select(['id', 'userAgent', 'address', 'createdAt'])
    .select(({ fn }) => fn.coalesce('lastUsedAt', 'createdAt').as('usedAt'))
    .where('userId', '=', owner.id)
    .where('expiresAt', '>', fromNow(0))
    .orderBy((row) => row('id', '=', currentId ?? ''), 'desc')
    .orderBy('usedAt', 'desc')
    .orderBy('id', 'desc')
    .limit(sessionsShown)
    .execute()
  return rows.map(({ userAgent, usedAt, ...same }) => ({
    ...same,
    ...describeDevice(userAgent ?? ''),
    isCurrent: same.id === currentId,
    lastUsedAt: usedAt,
  }))
}

/** Ends one session, or else all but the one that asks. */
export async function endSessions(change: Change, owner: User, id?: string): Promise<void> {
  const own = change.tx.deleteFrom('sessions').where('userId', '=', owner.id)
  const meant = id ? own.where('id', '=', id) : own.where('id', '!=', change.sessionId ?? '')
  const ended = await meant.returning('id').execute()
  if (id && ended.length === 0) throw notFound('session', id)
  if (ended.length === 0) return
  recordIfStaff(change, owner, { kind: 'update', before: {}, after: { endedSessions: ended.length } })
}
