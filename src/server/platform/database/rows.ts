import type { Insertable } from 'kysely'
import { prepared, type Slots } from './prepared'
import type { Db, Tables } from './tables'

type Cells = Record<string, unknown>

const prepareInsert = (table: keyof Tables, columns: string[]) =>
  prepared((db, cells: Slots<Cells>) =>
    db.insertInto(table).values(Object.fromEntries(columns.map((column) => [column, cells[column]]))),
  )

const inserts = new Map<string, (tx: Db, row: Cells) => Promise<unknown>>()

/** As `insertInto`, but compiled once for each choice of columns. */
export async function insertRow<Table extends keyof Tables>(
  tx: Db,
  table: Table,
  row: Insertable<Tables[Table]>,
): Promise<void> {
  const cells = row as Cells
  const columns = Object.keys(cells).filter((column) => cells[column] !== undefined)
  const shape = `${table} ${columns.join()}`
  const insert = inserts.get(shape) ?? prepareInsert(table, columns)
  inserts.set(shape, insert)
  await insert(tx, cells)
}

type Series = Tables['counters']['name']

const advanceCounter = prepared((db, { name, count }: Slots<{ name: Series; count: number }>) =>
  db
    .updateTable('counters')
    .set((row) => ({ value: row('value', '+', count) }))
    .where('name', '=', name)
    .returning('value'),
)

/** Takes a series' next `count` numbers and gives the first. Unlike a sequence's, they commit in order, without gaps. */
export async function nextNumber(tx: Db, name: Series, count = 1): Promise<number> {
  const [counter] = await advanceCounter(tx, { name, count })
  if (!counter) throw new Error(`The shop has no ${name} counter`)
  return counter.value - count + 1
}
