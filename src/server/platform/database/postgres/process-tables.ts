/**
 * The tables in which a shop's processes meet. They are no part of the shop: they are written without its lock, no
 * backup holds them, and a restore leaves them in place.
 */
import { type Session, withSession } from './session'

export const processTables = ['processCalls', 'processNotes']

export async function createProcessTables(session: Session): Promise<void> {
  // One transaction. Without the lock, two processes that start together would both create them.
  await session.query(`
    select pg_advisory_xact_lock(hashtext('processTables'));
    create table if not exists "processNotes" (name text primary key, value text not null);
    create unlogged table if not exists "processCalls" (
      id uuid primary key,
      "askedAt" timestamptz not null default now(),
      question bytea not null,
      answer bytea)`)
}

export function readNote(url: string, name: string): Promise<string | undefined> {
  return withSession(url, async (session) => {
    await createProcessTables(session)
    const [note] = await session.query<{ value: string }>(
      'select value from "processNotes" where name = $1',
      [name],
    )
    return note?.value
  })
}

export function writeNote(url: string, name: string, value: string): Promise<void> {
  return withSession(url, async (session) => {
    await createProcessTables(session)
    await session.query(
      'insert into "processNotes" values ($1, $2) on conflict (name) do update set value = excluded.value',
      [name, value],
    )
  })
}
