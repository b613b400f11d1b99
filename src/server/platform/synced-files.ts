/** Writes that a power cut cannot take back. */
import { open } from 'node:fs/promises'

// `writeFile` has `flush` only from Node 20.10, and ignores it before.
export async function writeSynced(path: string, bytes: Uint8Array): Promise<void> {
  const file = await open(path, 'w')
  try {
    await file.writeFile(bytes)
    await file.sync()
  } finally {
    await file.close()
  }
}

/** A file's name is part of its folder, so a new or renamed file is safe only once the folder is synced too. */
export async function syncFolder(path: string): Promise<void> {
  // Windows cannot sync a folder, and journals names itself.
  if (process.platform === 'win32') return
  const folder = await open(path, 'r')
  try {
    await folder.sync()
  } catch (error) {
    // Nor can some network file systems.
    if (!['EINVAL', 'ENOTSUP'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error
  } finally {
    await folder.close()
  }
}
