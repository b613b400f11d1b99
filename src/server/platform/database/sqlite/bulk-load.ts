import { sql } from 'kysely'
import type { LoadOptions } from '../bulk-load'
import type { SearchedTable } from '../search'
import { backlogOf, indexBacklog, indexRowsAfter } from './search-backlog'
import { cacheKilobytes } from './connection'
import { tallyCustomers } from '../migrations/customer-totals'
import { tallyOrders } from '../migrations/order-tallies'
import type { Db } from '../tables'

interface SchemaObject {
  type: 'index' | 'trigger'
  name: string
  definition: string
}

/** Fewer rows than this are not worth changing the schema for, which every connection then reads again. */
const rowsMin = 1000
/** Building an index afresh costs about as much as changing one in five of its rows. */
const rebuildShare = 0.2
/** Each index that is rebuilt reads the whole table, which had better stay in memory. */
const loadCacheKilobytes = 400_000

async function upkeepOf(
  tx: Db,
  table: SearchedTable,
  types: SchemaObject['type'][],
): Promise<SchemaObject[]> {
  const { rows } = await sql<SchemaObject>`
    select type, name, sql as definition from sqlite_schema
    where tbl_name = ${table} and type in (${sql.join(types)}) and sql is not null`.execute(tx)
  return rows
}

async function withLargeCache(tx: Db, work: () => Promise<void>): Promise<void> {
  const resize = (kilobytes: number) => sql`pragma cache_size = ${sql.lit(-kilobytes)}`.execute(tx)
  await resize(loadCacheKilobytes)
  await work().finally(() => resize(cacheKilobytes))
}

/** Indexes the rows after they are loaded: far quicker than one by one. */
export async function bulkLoad(
  tx: Db,
  table: SearchedTable,
  rowCount: number,
  load: () => Promise<void>,
  { onlyColumns, leavesBacklog }: LoadOptions,
): Promise<void> {
  if (rowCount < rowsMin) return load()
  const last = await tx.selectFrom(table).select('seq').orderBy('seq', 'desc').limit(1).executeTakeFirst()
  const lastSeq = last?.seq ?? 0
  const rebuildsIndexes = rowCount > lastSeq * rebuildShare
  const upkeep = (await upkeepOf(tx, table, rebuildsIndexes ? ['index', 'trigger'] : ['trigger'])).filter(
    ({ definition }) => onlyColumns?.some((column) => definition.includes(column)) ?? true,
  )
  if (upkeep.length === 0) return load()

  for (const { type, name } of upkeep) await sql`drop ${sql.raw(type)} ${sql.id(name)}`.execute(tx)
  await sql`create temp trigger "noteIndexedText" after update of "searchText" on ${sql.id(table)}
    when old."searchText" <> new."searchText" and old.seq <= ${sql.lit(lastSeq)}
    begin insert or ignore into ${backlogOf(table)} values (old.seq, old."searchText"); end`.execute(tx)

  await withLargeCache(tx, async () => {
    await load()
    for (const { definition } of upkeep) await sql.raw(definition).execute(tx)
  })

  await sql`drop trigger "noteIndexedText"`.execute(tx)
  if (leavesBacklog) {
    await sql`insert into ${backlogOf(table)} (seq)
      select seq from ${sql.id(table)} where seq > ${lastSeq}`.execute(tx)
  } else {
    await indexBacklog(tx, table)
    await indexRowsAfter(tx, table, lastSeq)
  }
  if (table === 'orders') {
    await sql.raw(tallyCustomers('true')).execute(tx)
    await sql.raw(tallyOrders).execute(tx)
  }
}
