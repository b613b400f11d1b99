import type { Database } from './database'
import { engineOf } from './engine'
import { createShop } from './migrations/0001-shop'
import type { Db } from './tables'

/** In order. A released migration is never edited: add another. */
export const migrations: ((tx: Db) => Promise<void>)[] = [createShop]

/** 0 where there is no shop yet. */
export async function storedVersion(db: Db): Promise<number> {
  if (!(await engineOf(db).hasTable(db, 'schemaVersions'))) return 0
  const versions = await db.selectFrom('schemaVersions').select('version').execute()
  return Math.max(0, ...versions.map(({ version }) => version))
}

/** Those that are still missing, up to a version. */
export async function applyMigrations(tx: Db, version: number): Promise<void> {
  // Another process may have migrated while this one waited for the lock.
  const current = await storedVersion(tx)
  for (const [index, migration] of migrations.slice(0, version).entries()) {
    if (index < current) continue
    await migration(tx)
    await tx
      .insertInto('schemaVersions')
      .values({ version: index + 1 })
      .execute()
  }
}

export async function migrate(database: Database): Promise<void> {
  const version = await storedVersion(database.read)
  if (version > migrations.length) {
    throw new Error(
      'This shop was last opened by a newer Hanout. Update Hanout to open it; nothing was changed.',
    )
  }
  if (version === migrations.length) return

  await database.write((tx) => applyMigrations(tx, migrations.length))
}
