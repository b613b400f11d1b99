/** What staff do to the photos on the sheet. */
import { limits } from '@shared/limits'
import { type Crop, turn } from '../../pictures/crop'
import { firstCrop, framed, type Preset } from '../../pictures/framing'
import { type Destination, isRead, type Photo, type ReadPhoto } from './batch'
import type { BatchStore } from './batch-store'

const minSide = limits.cropWidth.min
const idsOf = (photos: Photo[]): string[] => photos.map(({ id }) => id)

export function recrop(
  store: BatchStore,
  photos: Photo[],
  cropOf: (photo: ReadPhoto) => Crop,
): Promise<void> {
  return store.changePhotos(idsOf(photos), (photo) =>
    isRead(photo) ? { crop: cropOf(photo), uploadedAs: undefined, isChecked: false } : {},
  )
}

export const applyPreset = (store: BatchStore, photos: Photo[], preset: Partial<Preset>): Promise<void> =>
  recrop(store, photos, ({ seen, crop: { shape = 'free', isFitted = false, quarterTurns } }) =>
    framed(seen, { shape, isFitted, ...preset }, minSide, quarterTurns),
  )

export const rotate = (store: BatchStore, photos: Photo[]): Promise<void> =>
  recrop(store, photos, ({ seen, crop }) => turn(crop, seen, 'right'))

export const resetCrop = (store: BatchStore, photo: Photo): Promise<void> =>
  recrop(store, [photo], ({ seen }) => firstCrop(seen, minSide))

export async function assign(store: BatchStore, photos: Photo[], destination: Destination): Promise<void> {
  await Promise.all([
    store.mergeDestinations([destination]),
    store.changePhotos(idsOf(photos), () => ({ assignedTo: destination.id, failure: undefined })),
  ])
}

export function makeCover(store: BatchStore, { id }: Photo): Promise<void> {
  const lowest = Math.min(0, ...store.current().photos.map(({ position }) => position ?? 0))
  return store.changePhotos([id], () => ({ position: lowest - 1, isLeftOut: false }))
}

export const leaveOut = (store: BatchStore, photos: Photo[], isLeftOut: boolean): Promise<void> =>
  store.changePhotos(idsOf(photos), () => ({ isLeftOut }))
