import pLimit from 'p-limit'
import type { ImportProblem } from '@shared/contract/imports'
import type { Language } from '@shared/languages'
import { limits } from '@shared/limits'
import type { User } from '@shared/models'
import { type Change, runChange } from '../../activity/change'
import { editProduct } from '../../catalog/product-edits'
import { wordsIn } from '../../locales/words'
import { notDeleted } from '../../platform/lists/list'
import { prepareUpload } from '../../platform/pictures/prepare'
import { registerPictures } from '../../platform/pictures/store'
import { Refusal } from '../../platform/refusal'
import type { Shop } from '../../shop'
import type { ImportResult } from '../import-products'
import { download, DownloadFailed } from './download'
import { namesByAddress, rememberSource, type WantedPictures } from './sources'

export interface PictureOrder {
  actor: User | null
  /** The import's, so that one undo takes back both. */
  batch: string
  language?: Language
  signal?: AbortSignal
  onProgress(fraction: number): void
}

export interface PictureResult {
  added: number
  failures: ImportProblem[]
  activityId?: string
}

type Fetched = { name: string } | { fault: DownloadFailed['fault'] | 'not-a-picture'; status?: number }

const downloadsAtOnce = 4
/** Pictures appear as they arrive, and an interrupted import keeps them. */
const productsPerActivity = 50

async function fetchPicture(shop: Shop, address: string, signal?: AbortSignal): Promise<Fetched | undefined> {
  const known = (await namesByAddress(shop.database.read, [address])).get(address)
  if (known) return { name: known }
  try {
    const bytes = await download(address, { isAllowed: shop.services.mayDownloadFrom, signal })
    const picture = await prepareUpload(address, bytes)
    await shop.pictures.save(picture)
    await shop.database.write(async (tx) => {
      await registerPictures(tx, [picture.name])
      await rememberSource(tx, address, picture.name)
    })
    return { name: picture.name }
  } catch (error) {
    if (signal?.aborted) return undefined
    if (error instanceof DownloadFailed) return { fault: error.fault, status: error.status }
    if (error instanceof Refusal && error.code === 'not-a-picture') return { fault: error.code }
    throw error
  }
}

/** Puts the pictures after those that the product has by now, and gives how many it gained. */
async function attach(change: Change, id: string, names: string[]): Promise<number> {
  const product = change.tx.selectFrom('products').select('pictures').where('id', '=', id).where(notDeleted)
  const row = await product.executeTakeFirst()
  if (!row) return 0
  const has = JSON.parse(row.pictures) as string[]
  const pictures = [...new Set([...has, ...names])].slice(0, limits.picturesMax)
  await editProduct(change, { id, set: { pictures } })
  return pictures.length - has.length
}

async function isUndone({ tx, batch = '' }: Change): Promise<boolean> {
  const undone = tx
    .selectFrom('activities')
    .select('id')
    .where('batch', '=', batch)
    .where('undoneBy', 'is not', null)
  return (await undone.limit(1).executeTakeFirst()) !== undefined
}

/** Stops when cancelled, keeping what has arrived, and when the import is undone. */
export async function fetchPictures(
  shop: Shop,
  { pictures: wanted, dryRun }: ImportResult,
  order: PictureOrder,
): Promise<PictureResult> {
  const { actor, batch, language = 'en', signal } = order
  const column = dryRun.file.columns.find(({ field }) => field === 'pictures')?.heading ?? ''
  const t = wordsIn(language)
  const limit = pLimit(downloadsAtOnce)
  const fetches = new Map<string, Promise<Fetched | undefined>>()
  const result: PictureResult = { added: 0, failures: [] }
  let done = 0

  function fetchOnce(address: string): Promise<Fetched | undefined> {
    const fetching = fetches.get(address) ?? limit(fetchPicture, shop, address, signal)
    fetches.set(address, fetching)
    return fetching
  }

  async function namesFor({ id, row, addresses }: WantedPictures): Promise<{ id: string; names: string[] }> {
    const fetched = await Promise.all(addresses.map(fetchOnce))
    order.onProgress(++done / wanted.length)
    const names = fetched.flatMap((one, index) => {
      if (!one || 'name' in one) return one?.name ?? []
      const message = t(`download.${one.fault}`, {
        address: addresses[index] ?? '',
        status: one.status ?? '',
        megabytes: limits.pictureBytesMax / 1024 / 1024,
        seconds: limits.pictureDownloadSeconds,
      })
      result.failures.push({ row, column, code: one.fault, message })
      return []
    })
    return { id, names }
  }

  for (let start = 0; start < wanted.length; start += productsPerActivity) {
    const products = await Promise.all(wanted.slice(start, start + productsPerActivity).map(namesFor))
    const { result: goesOn, activityId } = await shop.database.write((tx) =>
      runChange(tx, { action: 'product.import-pictures', actor, batch }, async (change) => {
        if (await isUndone(change)) return false
        for (const { id, names } of products) result.added += await attach(change, id, names)
        return true
      }),
    )
    result.activityId ??= activityId
    if (!goesOn || signal?.aborted) break
  }
  result.failures.sort((a, b) => a.row - b.row)
  return result
}
