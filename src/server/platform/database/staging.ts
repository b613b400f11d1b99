import { sql } from 'kysely'
import type { Db } from './tables'

const rowsPerStatement = 2000

/** Copies rows into a temporary table, which takes no lock on the shop's. Call it in `Database.staged`. */
export async function stageRows<Row extends object>(
  db: Db,
  table: string,
  columns: (keyof Row & string)[],
  rows: Iterable<Row>,
): Promise<void> {
  await sql`create temp table ${sql.id(table)} (${sql.join(columns.map((column) => sql.id(column)))})`.execute(
    db,
  )
  const cells = sql.raw(columns.map((_, index) => `value ->> ${index}`).join(', '))
  let set: unknown[][] = []

  async function flush(): Promise<void> {
    await sql`insert into ${sql.id(table)} select ${cells} from jsonb_each(${JSON.stringify(set)})`.execute(
      db,
    )
    set = []
  }

  for (const row of rows) {
    set.push(columns.map((column) => row[column]))
    if (set.length === rowsPerStatement) await flush()
  }
  await flush()
}

export async function dropStagedTables(db: Db): Promise<void> {
  const { rows } = await sql<{
    name: string
  }>`select name from temp.sqlite_schema where type = 'table'`.execute(db)
  for (const { name } of rows) await sql`drop table temp.${sql.id(name)}`.execute(db)
}
