import { stat } from 'node:fs/promises'
import { backupOverdueDays } from '@shared/backups'
import type { BackupsOverview } from '@shared/contract/backups'
import type { Db } from '../platform/database/tables'
import { fromNow, hourMs } from '../platform/time'
import type { Shop } from '../shop'
import { folderOf, readPlan } from './plan'
import type { BackupRunner } from './runner'
import { listBackups } from './shelf'

async function openedAt(db: Db): Promise<string | undefined> {
  const staff = db.selectFrom('users').select('createdAt').where('role', '=', 'admin')
  return (await staff.orderBy('seq').limit(1).executeTakeFirst())?.createdAt
}

async function areOnOneDisk(...folders: string[]): Promise<boolean> {
  const [first, second] = await Promise.all(folders.map((folder) => stat(folder).catch(() => undefined)))
  return first?.dev === second?.dev
}

export async function readOverview(
  { place, dataDir, database }: Shop,
  runner: BackupRunner,
): Promise<BackupsOverview> {
  // Read first: an answer that says the work is over must list its file.
  const { progress, failure, missingPictures } = runner
  const plan = await readPlan(place)
  const folder = folderOf(dataDir, plan)
  const files = await listBackups(place, plan)

  // A file dated by a wrong clock must not silence the warning for years.
  const lastGoodAt = files.find(({ createdAt }) => createdAt <= fromNow(hourMs))?.createdAt ?? null
  const safeUntil = lastGoodAt ?? (await openedAt(database.read)) ?? ''
  const isFailureMended = failure && lastGoodAt !== null && lastGoodAt > failure.at
  return {
    folder,
    isUsualFolder: plan.folder === null,
    isOnShopDisk: plan.folder === null || (await areOnOneDisk(dataDir, folder)),
    keep: plan.keep,
    files: files.map(({ name, kind, createdAt, bytes }) => ({ name, kind, createdAt, bytes })),
    lastGoodAt,
    isOverdue: safeUntil < fromNow(-backupOverdueDays * 24 * hourMs),
    progress,
    failure: failure && !isFailureMended ? { problem: failure.problem, message: failure.message } : null,
    missingPictures,
  }
}
