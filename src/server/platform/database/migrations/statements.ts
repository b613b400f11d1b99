import { sql } from 'kysely'
import { type EngineName, engineOf } from '../engine'
import type { Db } from '../tables'

/** SQL for both engines, with SQLite's column types; or what each engine needs of its own. */
export type Statement = string | Partial<Record<EngineName, string[]>>

export async function runStatements(tx: Db, statements: Statement[]): Promise<void> {
  const engine = engineOf(tx)
  for (const statement of statements) {
    const texts = typeof statement === 'string' ? [engine.respell(statement)] : statement[engine.name]
    for (const text of texts ?? []) await sql.raw(text).execute(tx)
  }
}
