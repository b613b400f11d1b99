import type { Insertable } from 'kysely'
import type { Db, Tables } from './tables'

// Keeps the widest table under SQLite's 32,766 parameters a statement.
const rowsPerInsert = 500

export async function insertMany<Table extends keyof Tables>(
  tx: Db,
  table: Table,
  rows: Insertable<Tables[Table]>[],
): Promise<void> {
  for (let start = 0; start < rows.length; start += rowsPerInsert) {
    await tx
      .insertInto(table)
      .values(rows.slice(start, start + rowsPerInsert))
      .execute()
  }
}

/** Takes a series' next `count` numbers and gives the first. Unlike a sequence's, they commit in order, without gaps. */
export async function nextNumber(tx: Db, name: Tables['counters']['name'], count = 1): Promise<number> {
  const { value } = await tx
    .updateTable('counters')
    .set((row) => ({ value: row('value', '+', count) }))
    .where('name', '=', name)
    .returning('value')
    .executeTakeFirstOrThrow()
  return value - count + 1
}

export function groupBy<Row, Key>(rows: Row[], keyOf: (row: Row) => Key): Map<Key, Row[]> {
  const groups = new Map<Key, Row[]>()
  for (const row of rows) {
    const group = groups.get(keyOf(row))
    if (group) group.push(row)
    else groups.set(keyOf(row), [row])
  }
  return groups
}
