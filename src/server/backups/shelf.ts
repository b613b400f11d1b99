import { createHash } from 'node:crypto'
import { lstat, readdir, realpath, rm } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { backupExtension, type BackupKind, backupKinds } from '@shared/backups'
import { atShopTime, isDay, shopClock } from '@shared/calendar'
import type { BackupFile } from '@shared/contract/backups'
import { shopFolder } from '../platform/shop-folder'
import type { ShopPlace } from '../shop'
import { type BackupPlan, folderOf } from './plan'

export interface ShelvedBackup extends BackupFile {
  path: string
}

/** `2026-12-31-233000`, by the shop's clock. */
export const stampOf = (instant: string): string =>
  shopClock(instant).replace(' ', '-').replace(':', '') + instant.slice(17, 19)

const draftEnding = /\.[0-9a-f]{8}\.part$/

/** The backups that one shop has made in one folder. No other file there is ever listed or removed. */
export class Shelf {
  private readonly pattern: RegExp

  private constructor(
    readonly folder: string,
    private readonly mark: string,
  ) {
    const stamp = String.raw`(\d{4}-\d\d-\d\d)-([01]\d|2[0-3])([0-5]\d)([0-5]\d)`
    this.pattern = new RegExp(`^hanout-${stamp}-(${backupKinds.join('|')})-${mark}\\.${backupExtension}$`)
  }

  /** The owner's folder, then the usual one if that is another. */
  static async allOf({ dataDir, databaseUrl }: ShopPlace, plan: BackupPlan): Promise<[Shelf, ...Shelf[]]> {
    // With its place in it, a copy of the shop does not take the original's backups for its own.
    const owner = plan.id + (databaseUrl ? new URL(databaseUrl).pathname : await realpath(dataDir))
    const mark = createHash('sha256').update(owner).digest('hex').slice(0, 8)
    const chosen = new Shelf(folderOf(dataDir, plan), mark)
    const usual = new Shelf(resolve(shopFolder(dataDir).backups), mark)
    return chosen.folder === usual.folder ? [chosen] : [chosen, usual]
  }

  pathFor(kind: BackupKind, createdAt: string): string {
    return join(this.folder, `hanout-${stampOf(createdAt)}-${kind}-${this.mark}.${backupExtension}`)
  }

  async list(): Promise<ShelvedBackup[]> {
    const files = await Promise.all((await this.names()).map((name) => this.describe(name)))
    return latestFirst(files.filter((file) => file !== undefined))
  }

  /** Leaves `count` of a kind. The one just made always stays, whatever a wrong clock has dated the others. */
  async prune(kind: BackupKind, count: number, justMade: string): Promise<void> {
    const others = (await this.list()).filter((file) => file.kind === kind && file.path !== justMade)
    for (const { path } of others.slice(count - 1)) await rm(path, { force: true })
  }

  /** Removes what killed backups have left. Call it in a backup's turn. */
  async sweep(): Promise<void> {
    for (const name of await this.names()) {
      const isOwnDraft = draftEnding.test(name) && this.pattern.test(name.replace(draftEnding, ''))
      if (isOwnDraft) await rm(join(this.folder, name), { force: true })
    }
  }

  /** A folder that cannot be read has no backup to offer. Writing to it tells why. */
  private names(): Promise<string[]> {
    return readdir(this.folder).catch(() => [])
  }

  private async describe(name: string): Promise<ShelvedBackup | undefined> {
    const [, day = '', hour, minute, second, word] = this.pattern.exec(name) ?? []
    const kind = backupKinds.find((known) => known === word)
    if (!kind || !isDay(day)) return undefined
    const path = join(this.folder, name)
    const found = await lstat(path).catch(() => undefined)
    if (!found?.isFile()) return undefined
    return { name, path, kind, createdAt: atShopTime(day, `${hour}:${minute}:${second}`), bytes: found.size }
  }
}

const latestFirst = (files: ShelvedBackup[]): ShelvedBackup[] =>
  files.sort((a, b) => b.createdAt.localeCompare(a.createdAt))

export async function listBackups(place: ShopPlace, plan: BackupPlan): Promise<ShelvedBackup[]> {
  const shelves = await Shelf.allOf(place, plan)
  return latestFirst((await Promise.all(shelves.map((shelf) => shelf.list()))).flat())
}
