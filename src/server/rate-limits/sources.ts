/**
 * Where a call comes from. A device or a network from which an account has signed in is known to it, and is held
 * only to its own attempts: whatever strangers do elsewhere, the owner gets in from there.
 */
import { headerNames } from '@shared/transport'
import { setHiddenCookie, wantsCookie } from '../accounts/access'
import { newToken } from '../accounts/sessions'
import type { Db } from '../platform/database/tables'
import type { Call } from '../platform/http/api'
import { fromNow, hourMs } from '../platform/time'
import { keyOf } from './allowances'
import { networkOf } from './network'

const cookieName = 'hanout_device'
const knownForMs = 365 * 24 * hourMs
const knownPerAccount = 50

export interface Source {
  address: string
  networkKey: string
  deviceKey?: string
}

/** A browser is given a name in a cookie. Other clients choose their own, which is worth nothing until it signs in. */
function deviceOf(call: Call): string | undefined {
  const { request } = call
  if (!wantsCookie(request)) return request.headers[headerNames.device]?.toString()
  const device = request.cookies[cookieName] || newToken()
  setHiddenCookie(call, cookieName, device, knownForMs / 1000)
  return device
}

/** `request.ip` follows `X-Forwarded-For` only through the proxies that the shop was told to trust. */
export const networkKeyOf = ({ request }: Call): string => keyOf('network', networkOf(request.ip ?? ''))

export function sourceOf(call: Call): Source {
  const device = deviceOf(call)
  return {
    address: call.request.ip,
    networkKey: networkKeyOf(call),
    deviceKey: device ? keyOf('device', device) : undefined,
  }
}

/** The device comes first, as a stranger may share the network. */
const keysOf = ({ deviceKey, networkKey }: Source): string[] =>
  deviceKey ? [deviceKey, networkKey] : [networkKey]

/** The key by which the account knows this source, if it does. */
export async function findKnownKey(db: Db, source: Source, email: string): Promise<string | undefined> {
  const keys = keysOf(source)
  const known = await db
    .selectFrom('knownSources')
    .innerJoin('users', 'users.id', 'knownSources.userId')
    .select('key')
    .where('email', '=', email)
    .where('key', 'in', keys)
    .where('usedAt', '>', fromNow(-knownForMs))
    .execute()
  return keys.find((key) => known.some((row) => row.key === key))
}

export async function rememberSource(tx: Db, source: Source, userId: string): Promise<void> {
  const usedAt = fromNow(0)
  await tx
    .insertInto('knownSources')
    .values(keysOf(source).map((key) => ({ userId, key, usedAt })))
    .onConflict((clash) => clash.columns(['userId', 'key']).doUpdateSet({ usedAt }))
    .execute()
  const latest = tx
    .selectFrom('knownSources')
    .select('key')
    .where('userId', '=', userId)
    .orderBy('usedAt', 'desc')
    .limit(knownPerAccount)
  await tx.deleteFrom('knownSources').where('userId', '=', userId).where('key', 'not in', latest).execute()
}
