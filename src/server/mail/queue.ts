/** Mail is written in the transaction that causes it and sent afterwards, so a dead mail server fails nothing. */
import type { Order } from '@shared/models'
import type { MailStatus } from '@shared/settings'
import type { Db } from '../platform/database/tables'
import { fromNow, hourMs } from '../platform/time'
import { readSettings } from '../settings/settings'
import type { Services } from '../shop'
import { type Letter, orderLetter } from './letters'
import { findMailServer } from './mail-server'

/** After `expiresAt` the letter is of no use, and is dropped unsent. */
export async function queueMail(tx: Db, letter: Letter, expiresAt: string): Promise<void> {
  await tx
    .insertInto('mails')
    .values({ ...letter, expiresAt, dueAt: fromNow(0), attempts: 0 })
    .execute()
}

export async function confirmByMail(tx: Db, services: Services, order: Order): Promise<void> {
  if (!(await findMailServer(tx, services))) return
  await queueMail(tx, orderLetter(await readSettings(tx), order), fromNow(72 * hourMs))
}

export async function readMailStatus(db: Db, services: Services): Promise<MailStatus> {
  const waiting = await db.selectFrom('mails').select('lastError').orderBy('seq').execute()
  return {
    source: (await findMailServer(db, services))?.source ?? null,
    waiting: waiting.length,
    lastError: waiting.find((mail) => mail.lastError)?.lastError ?? null,
  }
}
