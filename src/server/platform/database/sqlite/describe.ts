import { sql } from 'kysely'
import type { Db } from '../tables'

export async function describe(db: Db): Promise<string> {
  const { engine, format, bytes } = await db
    .selectFrom('schemaVersions')
    .select([
      sql<string>`sqlite_version()`.as('engine'),
      db.fn.max('version').as('format'),
      sql<number>`(select page_count * page_size from pragma_page_count, pragma_page_size)`.as('bytes'),
    ])
    .executeTakeFirstOrThrow()
  return `SQLite ${engine}, format ${format}, ${Math.round(bytes / 1e6)} MB`
}
