/** A backup is a zip file. docs/backups.md describes it. */
import { createHash } from 'node:crypto'
import { z } from 'zod'
import type { BackupSummary } from '@shared/backups'
import { pictureNamePattern } from '../platform/pictures/store'

export const backupFormat = 1

export const entryNames = {
  /** Comes first, so that even a file cut short shows what it was. */
  note: 'HANOUT-BACKUP.txt',
  database: 'shop.sqlite',
  manifest: 'manifest.json',
  manifestHash: 'manifest.sha256',
  picture: (name: string) => `photos/${name}`,
}

export const note = [
  'This is a backup of a Hanout shop. Do not unpack or change it.',
  'Restore it from the welcome screen of the app, or with: hanout restore FILE',
  'It holds customer details, password hashes and payment keys. Keep it private.',
  '',
].join('\r\n')

/** All that every later format must keep. */
export const manifestVersions = z.object({ format: z.int().min(1), schemaVersion: z.int().min(1) })

const pictureNames = z.array(z.string().regex(pictureNamePattern))

export const manifestSchema = manifestVersions.extend({
  hanoutVersion: z.string(),
  createdAt: z.iso.datetime(),
  shopName: z.string(),
  products: z.int(),
  orders: z.int(),
  database: z.object({ engine: z.literal('sqlite'), bytes: z.int(), sha256: z.string() }),
  /** A picture's name is its hash. */
  pictures: pictureNames,
  /** Already lost or damaged when the backup was made. */
  missingPictures: pictureNames,
})
export type Manifest = z.infer<typeof manifestSchema>

export const sha256 = (content: Buffer | string): string => createHash('sha256').update(content).digest('hex')

export function summaryOf({ shopName, createdAt, products, orders, pictures }: Manifest): BackupSummary {
  return { shopName, createdAt, products, orders, pictures: pictures.length }
}
