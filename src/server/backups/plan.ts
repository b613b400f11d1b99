/**
 * Where backups go and how many stay. It is a file beside the database, not a setting in it: it must be readable when
 * the database is damaged, and a backup restored elsewhere must not start pruning the original shop's folder. On
 * PostgreSQL it is a note that the processes share, which is no part of a backup either.
 */
import { randomUUID } from 'node:crypto'
import { readFile, realpath, rename, rm, stat } from 'node:fs/promises'
import { isAbsolute, join, relative, resolve, sep } from 'node:path'
import { z } from 'zod'
import { dailyBackupsKept } from '@shared/backups'
import { InvalidFields } from '../platform/refusal'
import { shopFolder } from '../platform/shop-folder'
import { syncFolder, writeSynced } from '../platform/synced-files'
import type { ShopPlace } from '../shop'
import { backupRefusal } from './refusals'

const planSchema = z.object({
  /** Tells this shop's files from another's in a shared folder. */
  id: z.string(),
  folder: z.string().nullable(),
  keep: z.int().min(dailyBackupsKept.min),
})
export type BackupPlan = z.infer<typeof planSchema>

const noteName = 'backup plan'
const sharedNotes = () => import('../platform/database/postgres/process-tables')

async function storedPlan({ dataDir, databaseUrl }: ShopPlace): Promise<BackupPlan | undefined> {
  try {
    const text = databaseUrl
      ? await (await sharedNotes()).readNote(databaseUrl, noteName)
      : await readFile(shopFolder(dataDir).backupPlan, 'utf8')
    return planSchema.safeParse(JSON.parse(text ?? 'null')).data
  } catch (error) {
    // Backups to the usual folder are better than none.
    if (error instanceof SyntaxError || (error as NodeJS.ErrnoException).code === 'ENOENT') return undefined
    throw error
  }
}

const newPlan = (): BackupPlan => ({ id: randomUUID(), folder: null, keep: dailyBackupsKept.usual })

export const readPlan = async (place: ShopPlace): Promise<BackupPlan> =>
  (await storedPlan(place)) ?? newPlan()

async function writePlanFile(dataDir: string, text: string): Promise<void> {
  const file = shopFolder(dataDir).backupPlan
  const draft = `${file}.${randomUUID()}.part`
  try {
    await writeSynced(draft, Buffer.from(text))
    await rename(draft, file)
    await syncFolder(dataDir)
  } finally {
    await rm(draft, { force: true })
  }
}

export async function savePlan({ dataDir, databaseUrl }: ShopPlace, plan: BackupPlan): Promise<BackupPlan> {
  const text = JSON.stringify(plan, null, 2)
  if (databaseUrl) await (await sharedNotes()).writeNote(databaseUrl, noteName, text)
  else await writePlanFile(dataDir, text)
  return plan
}

/** The plan, with an id that lasts. */
export const settlePlan = async (place: ShopPlace): Promise<BackupPlan> =>
  (await storedPlan(place)) ?? savePlan(place, newPlan())

export const folderOf = (dataDir: string, plan: BackupPlan): string =>
  plan.folder ?? resolve(shopFolder(dataDir).backups)

/** It is never made: where a disk has been unplugged, it would be made on the wrong one. */
export async function requireFolder(folder: string): Promise<void> {
  const found = await stat(folder).catch(() => undefined)
  if (!found?.isDirectory())
    throw backupRefusal('folder-missing', `There is no folder ${folder}. Is its disk connected?`)
}

async function isInside(outer: string, folder: string): Promise<boolean> {
  const path = relative(outer, await realpath(folder))
  return !isAbsolute(path) && path.split(sep)[0] !== '..'
}

/** Among the shop's own files, a backup could take the place of one, or be moved or removed with them. */
export async function requireApartFromShop(dataDir: string, folder: string): Promise<void> {
  const shop = await realpath(dataDir)
  if ((await isInside(shop, folder)) && !(await isInside(shopFolder(shop).backups, folder)))
    throw backupRefusal('folder-inside', `${folder} belongs to the shop's own files. Choose another folder`)
}

/** Refuses a folder in which a backup could not be kept. */
export async function checkFolder(dataDir: string, folder: string): Promise<void> {
  if (!isAbsolute(folder) || folder.includes('\0'))
    throw new InvalidFields({ path: 'folder', value: folder, message: 'Folder must be a full path' })
  await requireFolder(folder)
  await requireApartFromShop(dataDir, folder)
  // Only a write tells the truth about a network folder's rights.
  const probe = join(folder, `hanout-${randomUUID()}.part`)
  try {
    await writeSynced(probe, new Uint8Array())
    await rm(probe)
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    throw backupRefusal('folder-unwritable', `Hanout cannot write in ${folder} (${code})`)
  }
}
