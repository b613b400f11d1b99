import { sql } from 'kysely'
import type { Engine } from '../engine'
import type { Db } from '../tables'
import { bulkLoad } from './bulk-load'
import { countBrokenReferences, findDamage } from './integrity'
import { columnsWithNullsLast, countRows, planPage } from './paging'
import { hasTable, respell } from './schema'
import { contains, matchesTerms } from './search'
import { given, isAnyOf } from './sets'
import { dropStagedTables, jsonObject, stageRows } from './staging'
import { storedValue } from './text'

async function describe(db: Db): Promise<string> {
  const { engine, format, bytes } = await db
    .selectFrom('schemaVersions')
    .select([
      sql<string>`split_part(current_setting('server_version'), ' ', 1)`.as('engine'),
      db.fn.max('version').as('format'),
      sql<number>`pg_database_size(current_database())`.as('bytes'),
    ])
    .executeTakeFirstOrThrow()
  return `PostgreSQL ${engine}, format ${format}, ${Math.round(bytes / 1e6)} MB`
}

export const postgres: Engine = {
  name: 'postgres',
  hasTable,
  respell,
  contains,
  matchesTerms,
  // A load indexes its rows as it goes.
  catchUpSearch: async () => {},
  // Its planner does better with the query in view.
  isSelectedBy: async (_db, _table, seqs) => sql`seq in (${seqs})`,
  countRows,
  planPage,
  columnsWithNullsLast,
  toParameter: storedValue,
  isAnyOf,
  given,
  bulkLoad,
  stageRows,
  jsonObject,
  dropStagedTables,
  // The server's own vacuum does, in its own time.
  dropOldVersions: async () => {},
  describe,
  findDamage,
  countBrokenReferences,
}
