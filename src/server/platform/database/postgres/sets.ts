import { sql } from 'kysely'
import type { Condition } from '../search'
import type { GivenRows, Keys } from '../sets'
import { storedValue } from './text'

export const isAnyOf = (column: string, values: Keys): Condition => sql`${sql.id(column)} = any(${values})`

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
