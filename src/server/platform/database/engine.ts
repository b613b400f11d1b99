/** All that SQLite and PostgreSQL do differently. The rest of the server writes SQL that both understand. */
import { type DialectAdapter, type Expression, type RawBuilder, sql } from 'kysely'
import type { LoadOptions } from './bulk-load'
import type { Database } from './database'
import type { ListedTable, PagePlan, PageRequest } from './paging'
import type { Condition, SearchedTable, SearchTerms } from './search'
import type { GivenRows, Keys } from './sets'
import type { Db, Tables } from './tables'

export type EngineName = 'sqlite' | 'postgres'

export interface StagedTable<Row> {
  name: string
  columns: (keyof Row & string)[]
  /** A column has the type of its namesake in this table. The others hold no nulls. */
  like: keyof Tables
}

export interface JsonMember {
  name: string
  value: Expression<unknown>
  /** The value is a JSON text already. */
  isJson: boolean
}

export interface Engine {
  name: EngineName

  hasTable(db: Db, table: string): Promise<boolean>
  /** A migration's statement, which is written with SQLite's column types. */
  respell(statement: string): string

  contains(column: string, text: string): Condition
  matchesTerms(db: Db, table: SearchedTable, terms: SearchTerms): Promise<Condition>
  /** Finishes the indexing that a `bulkLoad` has left for later. */
  catchUpSearch(database: Database, table: SearchedTable, stop?: AbortSignal): Promise<void>

  isSelectedBy(db: Db, table: ListedTable, seqs: RawBuilder<unknown>): Promise<Condition>
  countRows(db: Db, table: ListedTable, where: Condition[]): Promise<number>
  planPage(db: Db, table: ListedTable, request: PageRequest): Promise<PagePlan>
  /** Those that must be told to sort null as the lowest value. */
  columnsWithNullsLast(db: Db, table: ListedTable): Promise<string[]>

  /** A `prepared` query's value, as the driver takes it. */
  toParameter(value: unknown): unknown
  isAnyOf(column: string, values: Keys): Condition
  given(table: keyof Tables, columns: string[], rows: object[]): GivenRows
  bulkLoad(
    tx: Db,
    table: SearchedTable,
    rowCount: number,
    load: () => Promise<void>,
    options: LoadOptions,
  ): Promise<void>
  /** Copies rows into a temporary table, which takes no lock on the shop's. Call it in `Database.staged`. */
  stageRows<Row extends object>(db: Db, table: StagedTable<Row>, rows: Iterable<Row>): Promise<void>
  /** A JSON text, made of each row's own values. */
  jsonObject(members: JsonMember[]): Expression<string>
  dropStagedTables(db: Db): Promise<void>

  dropOldVersions(db: Db): Promise<void>
  /** The engine, the format and the size, in a line. */
  describe(db: Db): Promise<string>
  /** What the engine itself finds wrong with its tables, indexes and constraints. */
  findDamage(db: Db): Promise<string[]>
  countBrokenReferences(db: Db): Promise<{ table: string; parent: string; count: number }[]>
}

export interface EngineAdapter extends DialectAdapter {
  engine: Engine
}

export const engineOf = (db: Db): Engine => (db.getExecutor().adapter as EngineAdapter).engine

/** A piece of SQL that is made before its database is known. Each engine's query compiler writes it out. */
export class EngineSql {
  constructor(readonly write: (engine: Engine) => Condition) {}
}

export const byEngine = (write: EngineSql['write']): Condition => sql`${new EngineSql(write)}`
