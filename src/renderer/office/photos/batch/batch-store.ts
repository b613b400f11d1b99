import { type DBSchema, type IDBPDatabase, openDB } from 'idb'
import { newId } from '@shared/ids'
import { type Batch, type Destination, inPathOrder, type Photo } from './batch'

type Header = Pick<Batch, 'id' | 'phase'>

interface Schema extends DBSchema {
  header: { key: 'batch'; value: Header }
  photos: { key: string; value: Photo }
  destinations: { key: string; value: Destination }
  originals: { key: string; value: Blob }
  thumbnails: { key: string; value: Blob }
}

const storeNames = ['header', 'photos', 'destinations', 'originals', 'thumbnails'] as const
type Files = 'originals' | 'thumbnails'

const progressShownEveryMs = 200

const emptyBatch = (): Batch => ({ id: newId(), phase: 'sorting', photos: [], destinations: {} })

async function dropFilesOfRemoved(db: IDBPDatabase<Schema>): Promise<void> {
  const transaction = db.transaction(['photos', 'originals', 'thumbnails'], 'readwrite')
  const kept = new Set(await transaction.objectStore('photos').getAllKeys())
  for (const name of ['originals', 'thumbnails'] as const) {
    const files = transaction.objectStore(name)
    for (const id of await files.getAllKeys()) if (!kept.has(id)) void files.delete(id)
  }
  await transaction.done
}

/**
 * Left to itself, a transaction commits only once the page has heard its answers, which a page that is reloading never does.
 * One that is still waiting for the disk when the page goes is undone all the same.
 */
async function commit(
  transaction: { commit: () => void; done: Promise<void> },
  requests: Promise<unknown>[],
): Promise<void> {
  transaction.commit()
  await Promise.all([...requests, transaction.done])
}

/** One person's batch. A change shows at once, and its promise says that it would outlast a crash. */
export class BatchStore {
  readonly #listeners = new Set<() => void>()
  /** What each removal took off the sheet, newest last. */
  #removals: Photo[][] = []
  #batch: Batch
  #shown: Batch
  #showTimer?: ReturnType<typeof setTimeout>

  private constructor(
    private readonly db: IDBPDatabase<Schema>,
    batch: Batch,
  ) {
    this.#batch = batch
    this.#shown = batch
  }

  static async open(userId: string): Promise<BatchStore> {
    const db = await openDB<Schema>(`photo-batch-${userId}`, 1, {
      upgrade: (created) => storeNames.forEach((name) => created.createObjectStore(name)),
    })
    await dropFilesOfRemoved(db)
    const destinations = await db.getAll('destinations')
    return new BatchStore(db, {
      ...emptyBatch(),
      ...(await db.get('header', 'batch')),
      photos: inPathOrder(await db.getAll('photos')),
      destinations: Object.fromEntries(destinations.map((destination) => [destination.id, destination])),
    })
  }

  current = (): Batch => this.#batch

  /** As listeners were last told of it. */
  shown = (): Batch => this.#shown

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  has = (id: string): boolean => this.#batch.photos.some((photo) => photo.id === id)

  async setHeader(patch: Partial<Header>): Promise<void> {
    const { id, phase } = this.#show(patch)
    const transaction = this.db.transaction('header', 'readwrite')
    await commit(transaction, [transaction.store.put({ id, phase }, 'batch')])
  }

  /** A photo that is there already is replaced. */
  addPhotos(added: Photo[]): Promise<void> {
    const byId = new Map([...this.#batch.photos, ...added].map((photo) => [photo.id, photo]))
    this.#show({ photos: inPathOrder([...byId.values()]) })
    return this.#putAll('photos', added)
  }

  changePhotos(ids: Iterable<string>, patchOf: (photo: Photo) => Partial<Photo>): Promise<void> {
    const kept = this.#patchPhotos(ids, patchOf)
    this.#show({})
    return kept
  }

  /** For background work, whose many results are drawn a few times a second and not one by one. */
  noteProgress(ids: string[], patchOf: (photo: Photo) => Partial<Photo>): Promise<void> {
    this.#showTimer ??= setTimeout(() => this.#show({}), progressShownEveryMs)
    return this.#patchPhotos(ids, patchOf)
  }

  /** Their files stay until the batch is next opened or cleared, so that `restoreRemoved` can bring them back. */
  async removePhotos(ids: Iterable<string>): Promise<void> {
    const removed = new Set(ids)
    const { photos } = this.#batch
    this.#removals.push(photos.filter(({ id }) => removed.has(id)))
    this.#show({ photos: photos.filter(({ id }) => !removed.has(id)) })
    const transaction = this.db.transaction('photos', 'readwrite')
    const deletions = [...removed].map((id) => transaction.store.delete(id))
    await commit(transaction, deletions)
  }

  canRestore = (): boolean => this.#removals.length > 0 && this.#batch.phase === 'sorting'

  /** Takes back the last removal, and gives the photos that came back. One that was dropped again since is left alone. */
  async restoreRemoved(): Promise<Photo[]> {
    const removed = this.#removals.pop() ?? []
    // Any other tab of the office opens the batch too, which drops the files of removed photos.
    const kept = new Set(await this.db.getAllKeys('originals'))
    const restored = removed
      .filter(({ id }) => !this.has(id))
      .map((photo) =>
        photo.refusal || kept.has(photo.id) ? photo : { id: photo.id, path: photo.path, isCopied: false },
      )
    await this.addPhotos(restored)
    return restored
  }

  /** What staff chose for a destination stays, unless these say otherwise. */
  mergeDestinations(given: Destination[]): Promise<void> {
    const { destinations } = this.#batch
    const merged = given.map((destination) => ({ ...destinations[destination.id], ...destination }))
    this.#show({
      destinations: { ...destinations, ...Object.fromEntries(merged.map((one) => [one.id, one])) },
    })
    return this.#putAll('destinations', merged)
  }

  async readFile(files: Files, id: string): Promise<Blob> {
    const file = await this.db.get(files, id)
    if (!file) throw new Error(`${id} is no longer among the ${files}`)
    return file
  }

  async keepFile(files: Files, id: string, file: Blob): Promise<void> {
    if (this.has(id)) await this.db.put(files, file, id)
  }

  dropFile = (files: Files, id: string): Promise<void> => this.db.delete(files, id)

  async clear(): Promise<void> {
    this.#removals = []
    this.#show(emptyBatch())
    const transaction = this.db.transaction(storeNames, 'readwrite')
    const clearings = storeNames.map((name) => transaction.objectStore(name).clear())
    await commit(transaction, clearings)
  }

  #patchPhotos(ids: Iterable<string>, patchOf: (photo: Photo) => Partial<Photo>): Promise<void> {
    const wanted = new Set(ids)
    const photos = this.#batch.photos.map((photo) =>
      wanted.has(photo.id) ? { ...photo, ...patchOf(photo) } : photo,
    )
    this.#batch = { ...this.#batch, photos }
    return this.#putAll(
      'photos',
      photos.filter(({ id }) => wanted.has(id)),
    )
  }

  #show(patch: Partial<Batch>): Batch {
    clearTimeout(this.#showTimer)
    this.#showTimer = undefined
    this.#batch = { ...this.#batch, ...patch }
    this.#shown = this.#batch
    this.#listeners.forEach((listener) => listener())
    return this.#batch
  }

  async #putAll<Name extends 'photos' | 'destinations'>(
    name: Name,
    records: Schema[Name]['value'][],
  ): Promise<void> {
    const transaction = this.db.transaction(name, 'readwrite')
    const puts = records.map((record) => transaction.store.put(record, record.id))
    await commit(transaction, puts)
  }
}
