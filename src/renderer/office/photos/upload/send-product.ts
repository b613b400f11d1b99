/** Gives one product its photos. Any step can be cut off and done again: none makes a second thing. */
import { limits } from '@shared/limits'
import { api } from '../../api'
import { darkroom } from '../../pictures/darkroom/darkroom'
import { storePicture } from '../../pictures/stored-pictures'
import { type Destination, isRead, type Photo } from '../batch/batch'
import type { BatchStore } from '../batch/batch-store'
import { lineUp } from '../batch/plan'

export class NoRoomOnProduct extends Error {}

/** The name is kept before it is used, so that a second attempt attaches the very same picture. */
export async function uploadPhoto(store: BatchStore, id: string, maxWidth: number): Promise<Photo> {
  const photo = store.current().photos.find((candidate) => candidate.id === id)
  if (!photo || !isRead(photo)) throw new Error(`${id} has left the batch`)
  if (photo.uploadedAs) return photo
  const jpeg = await darkroom.render(await store.readFile('originals', id), photo.crop, maxWidth)
  const uploadedAs = await storePicture(jpeg)
  await store.noteProgress([id], () => ({ uploadedAs }))
  return { ...photo, uploadedAs }
}

async function productIdOf(store: BatchStore, batchId: string, destination: Destination): Promise<string> {
  const { id, title, draft } = destination
  if (!draft) return id
  if (draft.productId) return draft.productId
  const fields = {
    title,
    priceCentimes: draft.priceCentimes,
    barcode: draft.barcode,
    status: 'draft',
  } as const
  const made = await api.productsIn(batchId).create(fields, `${batchId}-${id}`)
  await store.mergeDestinations([{ ...destination, draft: { ...draft, productId: made.id } }])
  return made.id
}

export async function attach(store: BatchStore, destination: Destination, uploaded: Photo[]): Promise<void> {
  // Taken now: Cancel and Finish can begin the next batch before the shop has answered.
  const batchId = store.current().id
  const { id, title, sku } = destination
  const product = await api.products.get(await productIdOf(store, batchId, destination))
  // A server that renames pictures may have these already, from an earlier attempt.
  const photos = await Promise.all(
    uploaded.map(async (photo) => ({
      ...photo,
      uploadedAs: photo.uploadedAs && (await api.pictureNameOn(product, photo.uploadedAs)),
    })),
  )
  const names = photos.flatMap(({ uploadedAs }) => uploadedAs ?? [])
  // Only the pictures that the sheet showed are replaced: one that a colleague has added since stays.
  const going = destination.replaces ? [...destination.pictures, ...names] : names
  const kept = product.pictures.filter((name) => !going.includes(name))
  const slots = lineUp(kept, photos).flatMap((slot) =>
    typeof slot === 'string' ? slot : (slot.uploadedAs ?? []),
  )
  const pictures = [...new Set(slots)]
  if (pictures.length > limits.picturesMax) {
    // The sheet now shows what is in the way, and nothing unseen is replaced without asking again.
    await store.mergeDestinations([{ id, title, sku, pictures: product.pictures, replaces: false }])
    throw new NoRoomOnProduct()
  }

  const saved = await api.productsIn(batchId).update(product.id, { pictures }, product)
  await Promise.all([
    store.changePhotos(
      photos.map((photo) => photo.id),
      () => ({ isAttached: true, assignedTo: id }),
    ),
    store.mergeDestinations([{ id, title, sku, pictures: saved.pictures ?? pictures, replaces: false }]),
  ])
}
