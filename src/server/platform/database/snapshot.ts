/** Reads and copies a database file of any version, without opening it as a shop, which would migrate it. */
import { existsSync } from 'node:fs'
import { BriefConnection } from './brief-connection'

export interface SnapshotFacts {
  schemaVersion: number
  shopName: string | undefined
  products: number
  orders: number
  pictures: string[]
}

/** Only the recovery of a log, after a crash, keeps a reader waiting. */
const reading = { readOnly: true, timeout: 30_000 }

function withFile<Result>(
  connection: BriefConnection,
  work: (connection: BriefConnection) => Result,
): Result {
  try {
    return work(connection)
  } finally {
    connection.close()
  }
}

function versionIn(connection: BriefConnection): number {
  if (connection.values('name', `sqlite_schema where name = 'schemaVersions'`).length === 0) return 0
  return Math.max(0, ...connection.values<number>('version', '"schemaVersions"'))
}

/** 0 where there is no shop yet. Neither the file nor its log is written to. */
export const storedVersionOf = (file: string): number =>
  existsSync(file) ? withFile(new BriefConnection(file, reading), versionIn) : 0

/** Copies one moment of a database that others go on writing to. */
export function takeSnapshot(file: string, copy: string): void {
  withFile(new BriefConnection(file, reading), (live) =>
    live.run(`vacuum into '${copy.replaceAll("'", "''")}'`),
  )
  // A restore must not bring back a session or a recovery code that has been ended since.
  withFile(new BriefConnection(copy), (snapshot) =>
    snapshot.run('pragma secure_delete = on; delete from sessions; delete from recoveries'),
  )
}

/** Throws if the copy is damaged. Whatever this reads must be there in every version. */
export function inspectSnapshot(copy: string): SnapshotFacts {
  return withFile(new BriefConnection(copy, reading), (snapshot) => {
    const [verdict] = snapshot.values<string>('integrity_check', 'pragma_integrity_check')
    if (verdict !== 'ok') throw new DamagedSnapshot(verdict?.replaceAll('\n', ' '))
    const count = (source: string): number => snapshot.values<number>('count(*)', source)[0] ?? 0
    return {
      schemaVersion: versionIn(snapshot),
      shopName: snapshot.values<string>(`value ->> '$'`, `settings where key = 'name'`)[0],
      products: count('products where "isDeleted" = 0'),
      orders: count('orders'),
      pictures: snapshot.values<string>('name', 'pictures').sort(),
    }
  })
}

export class DamagedSnapshot extends Error {}
