import { CompiledQuery, type Expression, sql } from 'kysely'
import type { JsonMember, StagedTable } from '../engine'
import type { Db } from '../tables'

const rowsPerStatement = 100

export async function stageRows<Row extends object>(
  db: Db,
  { name: table, columns }: StagedTable<Row>,
  rows: Iterable<Row>,
): Promise<void> {
  await sql`create temp table ${sql.id(table)} (${sql.join(columns.map((column) => sql.id(column)))})`.execute(
    db,
  )
  // Rows this wide are bound in half the time that SQLite takes to pick them out of a JSON text.
  const placeholders = `(${columns.map(() => '?').join()})`
  let cells: unknown[] = []

  async function flush(): Promise<void> {
    const values = Array<string>(cells.length / columns.length).fill(placeholders)
    await db.executeQuery(CompiledQuery.raw(`insert into "${table}" values ${values.join()}`, cells))
    cells = []
  }

  for (const row of rows) {
    for (const column of columns) cells.push(row[column])
    if (cells.length === rowsPerStatement * columns.length) await flush()
  }
  if (cells.length > 0) await flush()
}

export function jsonObject(members: JsonMember[]): Expression<string> {
  const pairs = members.flatMap(({ name, value, isJson }) => [
    sql.lit(name),
    isJson ? sql`json(${value})` : value,
  ])
  return sql`json_object(${sql.join(pairs)})`
}

export async function dropStagedTables(db: Db): Promise<void> {
  const { rows } = await sql<{
    name: string
  }>`select name from temp.sqlite_schema where type = 'table'`.execute(db)
  for (const { name } of rows) await sql`drop table temp.${sql.id(name)}`.execute(db)
}
