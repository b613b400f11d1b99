/** The ways a backup comes about. */
import { mkdir } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import type { BackupKind } from '@shared/backups'
import { shopFolder } from '../platform/shop-folder'
import { describeFailure } from '../platform/storage-failures'
import type { JobContext } from '../platform/threads/job'
import type { ShopPlace } from '../shop'
import { inBackupTurn, type Report, writeBackup } from './back-up'
import type { Manifest } from './format'
import { requireApartFromShop, requireFolder, settlePlan } from './plan'
import { isDailyDue } from './schedule'
import { Shelf } from './shelf'

const keptBeforeUpdates = 3

interface Occasion {
  kind: BackupKind
  createdAt: string
}

async function shelve(place: ShopPlace, shelf: Shelf, { kind, createdAt }: Occasion, report: Report) {
  if (shelf.folder === resolve(shopFolder(place.dataDir).backups))
    await mkdir(shelf.folder, { recursive: true })
  await requireFolder(shelf.folder)
  await shelf.sweep()
  const file = shelf.pathFor(kind, createdAt)
  const manifest = await writeBackup(place, file, createdAt, report)

  // Only now, so that a failing shop never loses its last good backups.
  const { keep } = await settlePlan(place)
  if (kind !== 'manual') await shelf.prune(kind, kind === 'daily' ? keep : keptBeforeUpdates, file)
  return manifest
}

/** Into the owner's folder. Gives nothing if another process has just made the day's. */
export function backUpToFolder(
  occasion: Occasion,
  { shop, report }: JobContext,
): Promise<Manifest | undefined> {
  const { place } = shop
  const tell: Report = (fraction) => report('backing-up', fraction)
  return inBackupTurn(place, tell, async () => {
    if (occasion.kind === 'daily' && !(await isDailyDue(place, occasion.createdAt))) return undefined
    const [chosen] = await Shelf.allOf(place, await settlePlan(place))
    return shelve(place, chosen, occasion, tell)
  })
}

export async function backUpToFile(place: ShopPlace, file: string, report: Report): Promise<Manifest> {
  await requireFolder(dirname(file))
  await requireApartFromShop(place.dataDir, dirname(file))
  return inBackupTurn(place, report, () => writeBackup(place, file, new Date().toISOString(), report))
}

/** Falls back on the usual folder, so that an unplugged disk does not keep the shop closed. */
export function backUpBeforeUpdate(place: ShopPlace, report: Report): Promise<Manifest> {
  const occasion = { kind: 'before-update', createdAt: new Date().toISOString() } as const
  return inBackupTurn(place, report, async () => {
    const [chosen, usual] = await Shelf.allOf(place, await settlePlan(place))
    return shelve(place, chosen, occasion, report).catch((error: unknown) =>
      usual ? shelve(place, usual, occasion, report) : Promise.reject(error),
    )
  }).catch((cause: unknown) => {
    throw new Error(
      `It needs an update, and is left as it was because no backup could be made first. ${describeFailure(cause)}`,
      { cause },
    )
  })
}
