import { statfs } from 'node:fs/promises'
import { backupRefusal } from './refusals'

/** Left for the shop itself, which must be able to go on selling. */
const spareBytes = 100e6

const megabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6)} MB`

export async function requireSpace(folder: string, bytes: number): Promise<void> {
  const disk = await statfs(folder).catch(() => undefined)
  // Some network folders do not say.
  if (!disk || disk.blocks === 0) return
  const free = disk.bavail * disk.bsize
  if (free >= bytes + spareBytes) return
  throw backupRefusal(
    'no-space',
    `The disk of ${folder} has ${megabytes(free)} free, and this needs at least ${megabytes(bytes + spareBytes)}`,
  )
}
