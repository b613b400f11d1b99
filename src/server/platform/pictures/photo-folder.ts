import { dirname, join } from 'node:path'
import { syncFolder, writeSynced } from '../synced-files'
import { pathIn, readIfPresent, writeWhole } from './files'
import type { Picture } from './prepare'

/** Pictures as files under `photos`, in the shop's folder. */
export class PhotoFolder {
  /** The folders under `photos` whose own names are known to be on disk. */
  private readonly syncedFolders = new Set<string>()

  constructor(private readonly dataDir: string) {}

  async save({ name, bytes }: Picture): Promise<void> {
    const path = this.pathOf(name)
    if (!(await readIfPresent(path))?.equals(bytes)) await writeWhole(path, bytes, writeSynced)

    // Also when the file was there: whoever wrote it may have been killed before this step.
    const folder = dirname(path)
    await syncFolder(folder)
    if (this.syncedFolders.has(folder)) return
    await syncFolder(dirname(folder))
    await syncFolder(this.dataDir)
    this.syncedFolders.add(folder)
  }

  read(name: string): Promise<Buffer | undefined> {
    return readIfPresent(this.pathOf(name))
  }

  private pathOf(name: string): string {
    return pathIn(join(this.dataDir, 'photos'), name)
  }
}
