import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { PictureWidth } from '@shared/transport'
import type { Db } from '../database/tables'
import { InvalidFields } from '../refusal'
import { Bucket } from './bucket'
import { pathIn, readIfPresent, writeWhole } from './files'
import { PhotoFolder } from './photo-folder'
import { openImage, type Picture } from './prepare'
import type { S3Settings } from './s3-settings'

export const pictureNamePattern = /^[0-9a-f]{32}\.jpg$/

/** The pictures, in the shop's folder or in a bucket, and a cache of smaller copies that can be deleted at any time. */
export class PictureStore {
  private readonly originals: PhotoFolder | Bucket
  private readonly cache: string

  constructor({ dataDir, s3 }: { dataDir: string; s3?: S3Settings }) {
    this.originals = s3 ? new Bucket(s3) : new PhotoFolder(dataDir)
    this.cache = join(dataDir, 'cache')
  }

  /** Save before `registerPictures`, so that the database never names a missing file, even after a power cut. */
  save(picture: Picture): Promise<void> {
    return this.originals.save(picture)
  }

  async read(name: string, width?: PictureWidth): Promise<Buffer | undefined> {
    if (!pictureNamePattern.test(name)) return undefined
    if (!width) return this.originals.read(name)

    const path = pathIn(join(this.cache, String(width)), name)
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

  /** Throws if the pictures are out of reach. */
  async probe(): Promise<void> {
    await this.originals.read(`${'0'.repeat(32)}.jpg`)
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
