import {
  type CompiledQuery,
  DefaultConnectionProvider,
  DefaultQueryExecutor,
  type Dialect,
  type Driver,
  Kysely,
  type LimitNode,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  ValueNode,
} from 'kysely'
import { type EngineAdapter, EngineSql } from '../engine'
import type { Db, Tables } from '../tables'
import type { SqliteConnection } from './connection'
import { sqlite } from './engine'

class Compiler extends SqliteQueryCompiler {
  protected override visitValue(node: ValueNode): void {
    if (node.value instanceof EngineSql) this.visitNode(node.value.write(sqlite).toOperationNode())
    else super.visitValue(node)
  }

  /** SQLite plans a statement anew each time that its limit is bound. */
  protected override visitLimit(node: LimitNode): void {
    const count = ValueNode.is(node.limit) && node.limit.value
    if (typeof count === 'number') this.append(`limit ${count}`)
    else super.visitLimit(node)
  }
}

/** Kysely's own borrows and returns a connection for each query, which takes longer than a small query does. */
class DirectExecutor extends DefaultQueryExecutor {
  constructor(
    dialect: Dialect,
    private readonly connection: SqliteConnection,
    private readonly beforeUse?: () => void,
  ) {
    const provider = new DefaultConnectionProvider(dialect.createDriver())
    super(dialect.createQueryCompiler(), dialect.createAdapter(), provider)
  }

  override executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    this.beforeUse?.()
    return this.connection.executeQuery(query)
  }

  override withConnectionProvider(): this {
    return this
  }
}

/** `beforeUse` may throw to forbid a query. */
export function kyselyOver(connection: SqliteConnection, beforeUse?: () => void): Db {
  const driver: Driver = {
    init: async () => {},
    acquireConnection: async () => connection,
    releaseConnection: async () => {},
    beginTransaction: () => connection.begin(),
    commitTransaction: async () => connection.commit(),
    rollbackTransaction: async () => connection.rollback(),
    destroy: async () => connection.close(),
  }
  const dialect: Dialect = {
    createDriver: () => driver,
    createAdapter: (): EngineAdapter => Object.assign(new SqliteAdapter(), { engine: sqlite }),
    createQueryCompiler: () => new Compiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  }
  const executor = new DirectExecutor(dialect, connection, beforeUse)
  return new Kysely<Tables>({ config: { dialect }, dialect, driver, executor })
}
