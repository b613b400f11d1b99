import { sql } from 'kysely'
import { storageFaultOf } from '../../storage-failures'
import type { Engine } from '../engine'
import type { Db } from '../tables'
import { bulkLoad } from './bulk-load'
import { describe } from './describe'
import { countBrokenReferences, findDamage } from './integrity'
import { countRows, planPage } from './paging'
import { findRows, isAmong } from './row-sets'
import { contains, matchesTerms } from './search'
import { catchUpSearch } from './search-backlog'
import { given, isAnyOf, toParameter } from './sets'
import { dropStagedTables, jsonObject, stageRows } from './staging'

async function hasTable(db: Db, table: string): Promise<boolean> {
  const { rows } = await sql`select 1 from sqlite_schema where name = ${table}`.execute(db)
  return rows.length > 0
}

async function dropOldVersions(db: Db): Promise<void> {
  try {
    await sql`pragma wal_checkpoint(truncate)`.execute(db)
  } catch (error) {
    if (!storageFaultOf(error)) throw error
  }
}

export const sqlite: Engine = {
  name: 'sqlite',
  hasTable,
  respell: (statement) => statement,
  contains,
  matchesTerms,
  catchUpSearch,
  isSelectedBy: async (db, table, seqs) => isAmong(await findRows(db, table, seqs)),
  countRows,
  planPage,
  columnsWithNullsLast: async () => [],
  toParameter,
  isAnyOf,
  given,
  bulkLoad,
  stageRows,
  jsonObject,
  dropStagedTables,
  dropOldVersions,
  describe,
  findDamage,
  countBrokenReferences,
}
