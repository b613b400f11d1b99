import { createHash, randomBytes } from 'node:crypto'
import type { Expression } from 'kysely'
import { newId } from '@shared/ids'
import { limits } from '@shared/limits'
import type { User } from '@shared/models'
import { prepared, type Slots } from '../platform/database/prepared'
import type { Db } from '../platform/database/tables'
import { accountDisabled } from './standing'
import { toUser } from './users'

export const sessionLifeSeconds = 90 * 24 * 60 * 60

export interface Session {
  id: string
  user: User
  tokenHash: string
  signedInAt: string
  lastUsedAt: string | null
}

export const newToken = (): string => randomBytes(32).toString('base64url')
export const hashToken = (token: string): string => createHash('sha256').update(token).digest('hex')

/** A script may sign in for every call, and never out. The sessions that have lain unused the longest make way. */
async function makeRoomForSession(tx: Db, userId: string, now: string): Promise<void> {
  const staying = tx
    .selectFrom('sessions')
    .select('id')
    .where('userId', '=', userId)
    .where('expiresAt', '>', now)
    .orderBy(({ fn }) => fn.coalesce('lastUsedAt', 'createdAt'), 'desc')
    .limit(limits.sessionsMax - 1)
  await tx.deleteFrom('sessions').where('userId', '=', userId).where('id', 'not in', staying).execute()
}

/** Gives the token. Only its hash is stored, so a copy of the database signs nobody in. */
export async function startSession(tx: Db, userId: string): Promise<string> {
  const user = await tx.selectFrom('users').select('isActive').where('id', '=', userId).executeTakeFirst()
  if (!user?.isActive) throw accountDisabled()

  const token = newToken()
  const createdAt = new Date().toISOString()
  const expiresAt = new Date(Date.now() + sessionLifeSeconds * 1000).toISOString()
  await makeRoomForSession(tx, userId, createdAt)
  await tx
    .insertInto('sessions')
    .values({ tokenHash: hashToken(token), id: newId(), userId, createdAt, expiresAt })
    .execute()
  return token
}

const liveSessions = (db: Db, now: string | Expression<string>) =>
  db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .select(['users.id', 'name', 'email', 'phone', 'role', 'users.createdAt', 'updatedAt'])
    .select(['sessions.id as sessionId', 'sessions.createdAt as signedInAt', 'lastUsedAt'])
    .where('isActive', '=', 1)
    .where('expiresAt', '>', now)

const sessionsWithToken = prepared((db, { tokenHash, now }: Slots<{ tokenHash: string; now: string }>) =>
  liveSessions(db, now).where('tokenHash', '=', tokenHash),
)

export async function findSession(db: Db, token: string): Promise<Session | null> {
  const tokenHash = hashToken(token)
  const [row] = await sessionsWithToken(db, { tokenHash, now: new Date().toISOString() })
  if (!row) return null
  const { sessionId: id, signedInAt, lastUsedAt } = row
  return { id, user: toUser(row), tokenHash, signedInAt, lastUsedAt }
}

/** The account as it now stands, behind each of these sessions that has not ended. */
export async function usersOfSessions(db: Db, ids: string[]): Promise<Map<string, User>> {
  const rows = await liveSessions(db, new Date().toISOString()).where('sessions.id', 'in', ids).execute()
  return new Map(rows.map((row) => [row.sessionId, toUser(row)]))
}

export async function endSession(tx: Db, { id }: Session): Promise<void> {
  await tx.deleteFrom('sessions').where('id', '=', id).execute()
}
