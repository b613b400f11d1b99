import { createHash, randomBytes } from 'node:crypto'
import type { User } from '@shared/models'
import type { Role } from '@shared/roles'
import type { Db } from '../platform/database/tables'
import { toUser } from './users'

export const sessionLifeSeconds = 90 * 24 * 60 * 60

export interface Session {
  user: User
  tokenHash: string
  signedInAt: string
}

export const newToken = (): string => randomBytes(32).toString('base64url')
export const hashToken = (token: string): string => createHash('sha256').update(token).digest('hex')

/** Gives the token. Only its hash is stored, so a copy of the database signs nobody in. */
export async function startSession(tx: Db, userId: string): Promise<string> {
  const token = newToken()
  const createdAt = new Date().toISOString()
  const expiresAt = new Date(Date.now() + sessionLifeSeconds * 1000).toISOString()
  await tx.deleteFrom('sessions').where('userId', '=', userId).where('expiresAt', '<=', createdAt).execute()
  await tx
    .insertInto('sessions')
    .values({ tokenHash: hashToken(token), userId, createdAt, expiresAt })
    .execute()
  return token
}

export async function findSession(db: Db, token: string): Promise<Session | null> {
  const tokenHash = hashToken(token)
  const row = await db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .selectAll('users')
    .select('sessions.createdAt as signedInAt')
    .where('tokenHash', '=', tokenHash)
    .where('expiresAt', '>', new Date().toISOString())
    .executeTakeFirst()
  return row ? { user: toUser(row), tokenHash, signedInAt: row.signedInAt } : null
}

/** The present role behind each of these sessions that has not ended. */
export async function rolesOfSessions(db: Db, tokenHashes: string[]): Promise<Map<string, Role>> {
  const rows = await db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .select(['tokenHash', 'role'])
    .where('tokenHash', 'in', tokenHashes)
    .where('expiresAt', '>', new Date().toISOString())
    .execute()
  return new Map(rows.map(({ tokenHash, role }) => [tokenHash, role]))
}

export async function endSession(tx: Db, { tokenHash }: Session): Promise<void> {
  await tx.deleteFrom('sessions').where('tokenHash', '=', tokenHash).execute()
}
