import { sql } from 'kysely'
import type { Db } from '../tables'

export async function findDamage(db: Db): Promise<string[]> {
  try {
    const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check`.execute(db)
    return rows
      .flatMap((row) => row.integrity_check.split('\n'))
      .filter((line) => !/^(ok$|\*\*\*)/.test(line))
  } catch (error) {
    // Bad enough damage stops the check itself.
    return [error instanceof Error ? error.message : String(error)]
  }
}

export async function countBrokenReferences(db: Db) {
  const { rows } = await sql<{ table: string; parent: string; count: number }>`
    select "table", parent, count(*) as count from pragma_foreign_key_check group by "table", parent`.execute(
    db,
  )
  return rows
}
