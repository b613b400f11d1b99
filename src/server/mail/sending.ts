import type { Selectable } from 'kysely'
import type { Language } from '@shared/languages'
import type { User } from '@shared/models'
import type { Tables } from '../platform/database/tables'
import { messageOf, redact } from '../platform/redact'
import { Refusal } from '../platform/refusal'
import { fromNow, hourMs, minuteMs } from '../platform/time'
import { readSettings } from '../settings/settings'
import type { Shop } from '../shop'
import { type Letter, testLetter } from './letters'
import { findMailServer, mailNotSetUp, type MailServer } from './mail-server'

type Mail = Selectable<Tables['mails']>

const patienceMs = 15_000
/** Longer than any one attempt. Until then no other server process takes the same mail. */
const claimMs = 5 * minuteMs

async function send(server: MailServer, { recipient, subject, text, html }: Letter): Promise<void> {
  const { createTransport } = await import('nodemailer')
  const transport = createTransport({
    host: server.host,
    port: server.port,
    secure: server.isSecure,
    auth: server.login,
    // A password never leaves this computer unencrypted.
    requireTLS: server.login !== undefined && !['localhost', '127.0.0.1'].includes(server.host),
    connectionTimeout: patienceMs,
    greetingTimeout: patienceMs,
    socketTimeout: patienceMs,
  })
  await transport
    .sendMail({ from: server.from, to: { name: '', address: recipient }, subject, text, html })
    .catch((error: unknown) => {
      const { user, pass = '' } = server.login ?? {}
      // The first is how AUTH PLAIN sends them.
      throw new Error(redact(messageOf(error), [`\0${user}\0${pass}`, pass]))
    })
}

const reasonOf = (error: unknown): string => messageOf(error).slice(0, 300)

/** Recovery codes expire soonest, so they go first. */
async function claimNext({ database }: Shop): Promise<Mail | undefined> {
  const now = fromNow(0)
  const next = await database.read
    .selectFrom('mails')
    .select('seq')
    .where('dueAt', '<=', now)
    .orderBy('expiresAt')
    .orderBy('seq')
    .limit(1)
    .executeTakeFirst()
  if (!next) return undefined
  return database.write((tx) =>
    tx
      .updateTable('mails')
      .set({ dueAt: fromNow(claimMs) })
      .where('seq', '=', next.seq)
      .where('dueAt', '<=', now)
      .returningAll()
      .executeTakeFirst(),
  )
}

async function attempt(shop: Shop, mail: Mail): Promise<void> {
  const { database } = shop
  try {
    const server = await findMailServer(database.read, shop.services)
    if (server && mail.expiresAt > fromNow(0)) await send(server, mail)
  } catch (error) {
    const dueAt = fromNow(Math.min(hourMs, (minuteMs / 4) * 2 ** mail.attempts))
    const retry = { attempts: mail.attempts + 1, dueAt, lastError: reasonOf(error) }
    await database.write((tx) => tx.updateTable('mails').set(retry).where('seq', '=', mail.seq).execute())
    return
  }
  await database.write((tx) => tx.deleteFrom('mails').where('seq', '=', mail.seq).execute())
}

export async function sendDueMail(shop: Shop, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    const mail = await claimNext(shop)
    if (!mail) return
    await attempt(shop, mail)
  }
}

/** Skips the queue, so that the admin hears the mail server's own answer. */
export async function sendTestMail(shop: Shop, admin: User, language: Language): Promise<void> {
  const db = shop.database.read
  const server = await findMailServer(db, shop.services)
  if (!server) throw mailNotSetUp()
  await send(server, testLetter(await readSettings(db), admin, language)).catch((error: unknown) => {
    const reason = reasonOf(error)
    throw new Refusal('mail-failed', `The mail server did not take the message: ${reason}`, { reason })
  })
}
