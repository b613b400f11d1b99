import type { FastifyRequest } from 'fastify'
import type { Intent } from '../activity/change'
import { prepared, type Slots } from '../platform/database/prepared'
import type { Db } from '../platform/database/tables'
import { forbidden, Refusal } from '../platform/refusal'

export const signedOut = (): Refusal =>
  new Refusal('signed-out', 'You are not login, please login to get access to this route')

export const accountDisabled = (): Refusal =>
  new Refusal('account-disabled', 'This account is disabled. An admin can enable it again')

const readStanding = prepared((db, { userId, sessionId }: Slots<{ userId: string; sessionId: string }>) =>
  db
    .selectFrom('users')
    .leftJoin('sessions', (join) => join.on('sessions.id', '=', sessionId))
    .select(['role', 'isActive', 'sessions.id as sessionId'])
    .where('users.id', '=', userId),
)

/**
 * A caller is let in before their body has arrived and their write has had its turn, which can take as long as
 * they like. So a write asks again, under the lock, whether they still are who they were.
 */
export async function checkStanding(
  tx: Db,
  { actor, sessionId }: Pick<Intent, 'actor' | 'sessionId'>,
): Promise<void> {
  if (!actor) return
  const [account] = await readStanding(tx, { userId: actor.id, sessionId: sessionId ?? '' })
  if (sessionId && !account?.sessionId) throw signedOut()
  if (!account?.isActive) throw accountDisabled()
  if (account.role !== actor.role) throw forbidden('Your role has just been changed, so nothing was saved')
}

/** The same question before a read is answered, where a slow body or a long job lies between. */
export const checkStillLetIn = (db: Db, { caller, session }: FastifyRequest): Promise<void> =>
  checkStanding(db, { actor: caller, sessionId: session?.id })
