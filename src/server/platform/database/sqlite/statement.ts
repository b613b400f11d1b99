import type { DatabaseSyncInstance } from '@photostructure/sqlite'
import type { QueryResult } from 'kysely'

type Cell = string | number | Uint8Array | null
type Row = Record<string, Cell | undefined>

export type Statement = (parameters: readonly unknown[]) => QueryResult<unknown>

/** Reads rows as arrays and names their cells here: the driver's own objects take twice as long to make and to use. */
export function prepareStatement(sqlite: DatabaseSyncInstance, sql: string): Statement {
  const statement = sqlite.prepare(sql)
  const names = statement.columns().map(({ name }) => name)
  if (names.length === 0) {
    return (parameters) => ({
      rows: [],
      numAffectedRows: BigInt(statement.run(...(parameters as Cell[])).changes),
    })
  }

  const blank: Row = Object.fromEntries(names.map((name) => [name, null]))
  function toRow(cells: Cell[]): Row {
    const row = { ...blank }
    let position = 0
    for (const name of names) row[name] = cells[position++]
    return row
  }
  statement.setReturnArrays(true)
  return (parameters) => ({ rows: (statement.all(...(parameters as Cell[])) as Cell[][]).map(toRow) })
}
