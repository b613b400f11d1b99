import { sql } from 'kysely'
import type { Db } from './tables'

interface SchemaObject {
  type: 'index' | 'trigger'
  name: string
  definition: string
}

/** Runs `load` on an empty table and indexes its rows afterwards, which is far quicker than one by one. */
export async function bulkLoad(
  tx: Db,
  table: 'products' | 'orders',
  load: () => Promise<void>,
): Promise<void> {
  const { rows: upkeep } = await sql<SchemaObject>`
    select type, name, sql as definition from sqlite_schema
    where tbl_name = ${table} and type in ('index', 'trigger') and sql is not null`.execute(tx)
  for (const { type, name } of upkeep) await sql`drop ${sql.raw(type)} ${sql.id(name)}`.execute(tx)

  await load()

  for (const { definition } of upkeep) await sql.raw(definition).execute(tx)
  for (const index of [`${table}_trigrams`, `${table}_words`]) {
    await sql`insert into ${sql.id(index)} (rowid, "searchText")
      select seq, "searchText" from ${sql.id(table)} order by seq`.execute(tx)
  }
}
