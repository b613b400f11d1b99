import { sql } from 'kysely'
import type { LoadOptions } from '../bulk-load'
import { tallyCustomers } from '../migrations/customer-totals'
import { tallyOrders } from '../migrations/order-tallies'
import type { SearchedTable } from '../search'
import type { Db } from '../tables'

/** Fewer rows change no plan, and are tallied quickly enough one by one. */
const rowsMin = 1000

/** For after rows have brought their own `seq`. */
export async function catchUpSequence(tx: Db, table: string): Promise<void> {
  await sql`select setval(pg_get_serial_sequence(quote_ident(${table}), 'seq'), max(seq))
    from ${sql.id(table)}`.execute(tx)
}

/** The indexes stay: dropping one would lock readers out until the commit. */
export async function bulkLoad(
  tx: Db,
  table: SearchedTable,
  rowCount: number,
  load: () => Promise<void>,
  { onlyColumns }: LoadOptions,
): Promise<void> {
  if (onlyColumns) return load()
  const isLarge = rowCount >= rowsMin
  const talliesAfterwards = isLarge && table === 'orders'

  if (talliesAfterwards) await sql`alter table orders disable trigger user`.execute(tx)
  await load()
  await catchUpSequence(tx, table)
  // The rest of the transaction would otherwise be planned for the table as it was.
  if (isLarge) await sql`analyze ${sql.id(table)}`.execute(tx)
  if (talliesAfterwards) {
    await sql`alter table orders enable trigger user`.execute(tx)
    await sql.raw(tallyCustomers('true')).execute(tx)
    await sql.raw(tallyOrders).execute(tx)
  }
}
