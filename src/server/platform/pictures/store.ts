import { randomUUID } from 'node:crypto'
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { PictureWidth } from '@shared/transport'
import type { Db } from '../database/tables'
import { InvalidFields } from '../refusal'
import { syncFolder, writeSynced } from '../synced-files'
import { openImage, type Picture } from './prepare'

export const pictureNamePattern = /^[0-9a-f]{32}\.jpg$/

async function readIfPresent(path: string): Promise<Buffer | undefined> {
  try {
    return await readFile(path)
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return undefined
    throw error
  }
}

/** Under its final name a file is always whole. */
async function writeWhole(path: string, bytes: Buffer, write: typeof writeSynced): Promise<void> {
  const draft = `${path}.${randomUUID()}.part`
  await mkdir(dirname(path), { recursive: true })
  try {
    await write(draft, bytes)
    await rename(draft, path)
  } finally {
    await rm(draft, { force: true })
  }
}

/** The photo folder, and a cache of smaller copies that can be deleted at any time. */
export class PictureStore {
  /** The folders under `photos` whose own names are known to be on disk. */
  private readonly syncedFolders = new Set<string>()

  constructor(private readonly dataDir: string) {}

  /** Save before `registerPictures`, so that the database never names a missing file, even after a power cut. */
  async save({ name, bytes }: Picture): Promise<void> {
    const path = this.pathOf('photos', name)
    if (!(await readIfPresent(path))?.equals(bytes)) await writeWhole(path, bytes, writeSynced)

    // Also when the file was there: whoever wrote it may have been killed before this step.
    const folder = dirname(path)
    await syncFolder(folder)
    if (this.syncedFolders.has(folder)) return
    await syncFolder(dirname(folder))
    await syncFolder(this.dataDir)
    this.syncedFolders.add(folder)
  }

  async read(name: string, width?: PictureWidth): Promise<Buffer | undefined> {
    if (!pictureNamePattern.test(name)) return undefined
    if (!width) return readIfPresent(this.pathOf('photos', name))

    const path = this.pathOf(join('cache', String(width)), name)
    const cached = await readIfPresent(path)
    if (cached?.length) return cached
    const original = await this.read(name)
    if (!original) return undefined
    const image = await openImage(original)
    const small = await image.resize({ width, withoutEnlargement: true }).jpeg({ quality: 82 }).toBuffer()
    // A copy that cannot be kept, on a full disk say, is made again next time.
    await writeWhole(path, small, writeFile).catch(() => {})
    return small
  }

  private pathOf(folder: string, name: string): string {
    return join(this.dataDir, folder, name.slice(0, 2), name)
  }
}

export async function registerPictures(tx: Db, names: string[]): Promise<void> {
  const uploadedAt = new Date().toISOString()
  for (const name of names) {
    await tx
      .insertInto('pictures')
      .values({ name, uploadedAt })
      .onConflict((clash) => clash.column('name').doUpdateSet({ uploadedAt }))
      .execute()
  }
}

export const unknownPicture = (field: string, name: string): InvalidFields =>
  new InvalidFields({ path: field, value: name, message: `There is no uploaded picture named ${name}` })

export async function checkPicturesExist(db: Db, field: string, names: string[]): Promise<void> {
  for (const name of names) {
    const known = await db.selectFrom('pictures').select('name').where('name', '=', name).executeTakeFirst()
    if (!known) throw unknownPicture(field, name)
  }
}
