/** Where and when staff use their sessions. Nothing of the kind is kept about shoppers. */
import type { FastifyRequest } from 'fastify'
import type { OpenSession } from '@shared/contract/accounts'
import { can } from '@shared/roles'
import type { Db } from '../platform/database/tables'
import type { Log } from '../platform/log'
import { fromNow, minuteMs } from '../platform/time'
import type { Shop } from '../shop'
import type { Session } from './sessions'

const userAgentMax = 300
const addressMax = 64

// In the order to try them: Edge also says Chrome, Chrome also says Safari, and Android also says Linux.
const apps = {
  Hanout: /^Hanout\//,
  Edge: /Edg\w*\//,
  Opera: /OPR\//,
  'Samsung Internet': /SamsungBrowser\//,
  Firefox: /Firefox\/|FxiOS\//,
  Chrome: /Chrome\/|CriOS\//,
  Safari: /Safari\//,
}
const systems = {
  Android: /Android/,
  iOS: /iPhone|iPad/,
  Windows: /Windows/,
  macOS: /Macintosh|Darwin/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
}

export function describeDevice(userAgent: string): Pick<OpenSession, 'app' | 'system' | 'computer'> {
  const [said = '', computer] = userAgent.split('; computer=')
  const firstOf = (patterns: Record<string, RegExp>): string | null =>
    Object.entries(patterns).find(([, pattern]) => pattern.test(said))?.[0] ?? null
  return {
    app: firstOf(apps),
    system: firstOf(systems),
    computer: computer ? new URLSearchParams(`name=${computer.replace(/\)$/, '')}`).get('name') : null,
  }
}

type Visit = ReturnType<typeof visitOf>

export const visitOf = ({ headers, ip }: FastifyRequest) => ({
  userAgent: headers['user-agent']?.slice(0, userAgentMax) ?? null,
  // It is gone once the caller has hung up.
  address: (ip as string | undefined)?.slice(0, addressMax) ?? null,
  lastUsedAt: fromNow(0),
})

export async function recordVisit(tx: Db, { id, user }: Session, visit: Visit): Promise<void> {
  await tx.updateTable('sessions').set(visit).where('id', '=', id).execute()
  await tx.updateTable('users').set({ lastSeenAt: visit.lastUsedAt }).where('id', '=', user.id).execute()
}

/** Records a session's use at most once a minute. No request waits for it, or fails with it. */
export function visitRecorder(
  { database }: Shop,
  log: Log,
): (session: Session, request: FastifyRequest) => void {
  // A write that waits for an import, or fails on a full disk, is not tried again by every request.
  const triedAt = new Map<string, string>()

  return (session, request) => {
    if (!can(session.user.role, 'enterOffice')) return
    const longAgo = fromNow(-minuteMs)
    if ((session.lastUsedAt ?? '') > longAgo) return
    for (const [id, at] of triedAt) if (at <= longAgo) triedAt.delete(id)
    if (triedAt.has(session.id)) return

    const visit = visitOf(request)
    triedAt.set(session.id, visit.lastUsedAt)
    database
      .write((tx) => recordVisit(tx, session, visit))
      .catch((error: unknown) => log.error("A session's last use was not recorded", error))
  }
}
