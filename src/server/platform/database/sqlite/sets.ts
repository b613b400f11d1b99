/** Each set crosses the driver as one JSON text. */
import { sql } from 'kysely'
import type { Condition } from '../search'
import type { GivenRows, Keys } from '../sets'

export const toParameter = (value: unknown): unknown => (Array.isArray(value) ? JSON.stringify(value) : value)

export const isAnyOf = (column: string, values: Keys): Condition =>
  sql`${sql.id(column)} in (select value from json_each(${toParameter(values)}))`

export function given(_table: string, columns: string[], rows: object[]): GivenRows {
  const cells = rows.map((row) => columns.map((column) => (row as Record<string, unknown>)[column]))
  return {
    source: sql`jsonb_each(${JSON.stringify(cells)}) as given`,
    cell: (column) => sql`given.value ->> ${sql.lit(columns.indexOf(column))}`,
  }
}
