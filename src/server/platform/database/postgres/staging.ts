import { type Expression, sql } from 'kysely'
import { storageFaultOf } from '../../storage-failures'
import type { JsonMember, StagedTable } from '../engine'
import type { Db } from '../tables'
import { columnsOf } from './schema'
import { given } from './sets'

const rowsPerStatement = 1000

async function createTable<Row>(
  db: Db,
  { name, columns, like }: StagedTable<Row>,
  sample?: Row,
): Promise<void> {
  const namesakes = new Map((await columnsOf(db, like)).map((column) => [column.name, column.type]))
  const definitions = columns.map((column) => {
    const type = namesakes.get(column) ?? (typeof sample?.[column] === 'number' ? 'bigint' : 'text')
    return sql`${sql.id(column)} ${sql.raw(type)}`
  })
  await sql`create temp table ${sql.id(name)} (${sql.join(definitions)})`.execute(db)
}

export async function stageRows<Row extends object>(
  db: Db,
  table: StagedTable<Row>,
  rows: Iterable<Row>,
): Promise<void> {
  let set: Row[] = []
  let isCreated = false

  async function flush(): Promise<void> {
    if (!isCreated) await createTable(db, table, set[0])
    isCreated = true
    const { source } = given(table.name, table.columns, set)
    await sql`insert into ${sql.id(table.name)} select * from ${source}`.execute(db)
    set = []
  }

  for (const row of rows) {
    if (set.push(row) === rowsPerStatement) await flush()
  }
  await flush()
  // PostgreSQL never looks at a temporary table by itself, and would plan its joins blindly.
  await sql`analyze ${sql.id(table.name)}`.execute(db)
}

export function jsonObject(members: JsonMember[]): Expression<string> {
  const pairs = members.flatMap(({ name, value, isJson }) => [
    sql.lit(name),
    isJson ? sql`${value}::json` : value,
  ])
  return sql`json_build_object(${sql.join(pairs)})::text`
}

export async function dropStagedTables(db: Db): Promise<void> {
  try {
    await sql`discard temp`.execute(db)
  } catch (error) {
    // They end with their connection, and a write that was committed must not look failed.
    if (storageFaultOf(error) !== 'database-unreachable') throw error
  }
}
