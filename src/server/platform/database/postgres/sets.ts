import { sql } from 'kysely'
import type { Condition } from '../search'
import type { GivenRows, Keys } from '../sets'
import type { Db } from '../tables'
import { storedValue } from './text'

export const isAnyOf = (column: string, values: Keys): Condition => sql`${sql.id(column)} = any(${values})`

export async function readColumns<Row>(
  db: Db,
  table: string,
  columns: readonly string[],
  where: Condition,
): Promise<Row[]> {
  const selection = sql.join(columns.map((column) => sql.id(column)))
  const { rows } = await sql<Row>`select ${selection} from ${sql.id(table)} where ${where}`.execute(db)
  return rows
}

/** The table lends its columns' types to the JSON. */
export function given(table: string, columns: string[], rows: object[]): GivenRows {
  const records = rows.map((row) =>
    Object.fromEntries(
      columns.map((column) => [column, storedValue((row as Record<string, unknown>)[column])]),
    ),
  )
  return {
    source: sql`json_populate_recordset(null::${sql.id(table)}, ${JSON.stringify(records)}) as given`,
    cell: (column) => sql.id('given', column),
  }
}
