import { join } from 'node:path'

/** Where things lie in a shop's folder. */
export const shopFolder = (dataDir: string) => ({
  database: join(dataDir, 'shop.sqlite'),
  backups: join(dataDir, 'backups'),
  backupPlan: join(dataDir, 'backups.json'),
  snapshot: join(dataDir, 'cache', 'snapshot'),
  /** A backup's database, on its way into PostgreSQL. */
  unpacked: join(dataDir, 'cache', 'unpacked'),
  restoring: join(dataDir, 'restoring'),
  setAside: join(dataDir, 'set-aside'),
  /** Shared by whoever has the shop open; a restore needs it alone. */
  openLock: join(dataDir, 'locks', 'open'),
  backupLock: join(dataDir, 'locks', 'backup'),
})

/** What a restore replaces. A log that was left behind would be played into the restored database. */
export const shopData = ['shop.sqlite-wal', 'shop.sqlite-shm', 'shop.sqlite-journal', 'shop.sqlite', 'photos']
