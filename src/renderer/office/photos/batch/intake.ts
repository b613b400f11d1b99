/** Takes files into the batch. Copying runs ahead of looking, so that the batch is safe as early as can be. */
import pLimit from 'p-limit'
import { limits } from '@shared/limits'
import { workerCount } from '../../pictures/darkroom/darkroom'
import { PictureRefusal } from '../../pictures/darkroom/jobs'
import { firstCrop } from '../../pictures/framing'
import { readPicture } from '../../pictures/read-picture'
import { inPathOrder, isWaiting, type Photo } from './batch'
import type { BatchStore } from './batch-store'
import { isNamedByCamera, isSystemFile } from './file-names'

export interface Dropped {
  file: File
  path: string
}

const minSide = limits.cropWidth.min
/** The window stands still while the browser asks the disk for a file's size and date. */
const filesListedAtOnce = 50
const copying = pLimit(1)
// One more than the workers, so that none stands idle while a result is being stored.
const looking = pLimit(workerCount + 1)

/** The same file dropped again is the same photo. */
const idOf = ({ file, path }: Dropped): string => `${path}|${file.size}|${file.lastModified}`

function refusalOf(error: unknown): Photo['refusal'] {
  if (error instanceof PictureRefusal) return error.reason
  return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'noRoom' : 'unreadable'
}

async function orRefuse(store: BatchStore, id: string, step: () => Promise<Partial<Photo>>): Promise<void> {
  if (!store.has(id)) return
  const patch = await step().catch(async (error: unknown): Promise<Partial<Photo>> => {
    await store.dropFile('originals', id)
    return { refusal: refusalOf(error), isCopied: false }
  })
  await store.noteProgress([id], () => patch)
}

const copy = (store: BatchStore, id: string, file: File): Promise<void> =>
  orRefuse(store, id, async () => {
    if (file.size > limits.photoBytesMax) throw new PictureRefusal('tooManyBytes')
    // Given the file itself, a browser may keep only its place on a memory card that is then unplugged.
    await store.keepFile('originals', id, file.slice())
    return { isCopied: true, refusal: undefined }
  })

const look = (store: BatchStore, { id, path }: Photo): Promise<void> =>
  orRefuse(store, id, async () => {
    const original = await store.readFile('originals', id)
    const { file, thumbnail, ...seen } = await readPicture(original, minSide, isNamedByCamera(path))
    await store.keepFile('thumbnails', id, thumbnail)
    if (file !== original) await store.keepFile('originals', id, file)
    return { seen, crop: firstCrop(seen, minSide) }
  })

async function take(store: BatchStore, photo: Photo, file: File): Promise<void> {
  await copying(copy, store, photo.id, file)
  const copied = store.current().photos.find(({ id }) => id === photo.id)
  if (copied?.isCopied) await looking(look, store, photo)
}

/** A file that was refused counts as new, so that dropping it again is a second try. */
function newAmong(store: BatchStore, dropped: Dropped[]): { photo: Photo; file: File }[] {
  const known = new Set(store.current().photos.flatMap(({ id, refusal }) => (refusal ? [] : id)))
  return dropped
    .map(({ file, path }) => ({ file, photo: { id: idOf({ file, path }), path, isCopied: false } }))
    .filter(({ photo }) => !known.has(photo.id))
}

export async function addFiles(store: BatchStore, dropped: Dropped[]): Promise<void> {
  const batchId = store.current().id
  const waiting = inPathOrder(dropped.filter(({ path }) => !isSystemFile(path)))
  const taken: Promise<void>[] = []
  // Clear begins another batch, and the rest of this drop is then not wanted.
  while (waiting.length > 0 && store.current().id === batchId) {
    const fresh = newAmong(store, waiting.splice(0, filesListedAtOnce))
    const listed = store.addPhotos(fresh.map(({ photo }) => photo))
    taken.push(...fresh.map(({ photo, file }) => take(store, photo, file)))
    await listed
  }
  await Promise.all(taken)
}

/** After a closed window or a crash, and for photos that were removed before they had been read. */
export async function resumeIntake(store: BatchStore, photos = store.current().photos): Promise<void> {
  const waiting = photos.filter(isWaiting)
  const lost = waiting.filter(({ isCopied }) => !isCopied).map(({ id }) => id)
  await store.changePhotos(lost, () => ({ refusal: 'notCopied' }))
  await Promise.all(waiting.filter(({ isCopied }) => isCopied).map((photo) => looking(look, store, photo)))
}
