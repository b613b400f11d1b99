import { sql } from 'kysely'
import type { Db } from './tables'

/** If `work` throws, what it wrote is taken back and the transaction can go on. */
export async function withSavepoint(tx: Db, work: () => Promise<void>): Promise<void> {
  await sql`savepoint attempt`.execute(tx)
  try {
    await work()
  } catch (error) {
    await sql`rollback to savepoint attempt`.execute(tx)
    await sql`release savepoint attempt`.execute(tx)
    throw error
  }
  await sql`release savepoint attempt`.execute(tx)
}
