/** Where each photo is going, worked out afresh from the batch. The sheet shows this, and the upload does it. */
import { limits } from '@shared/limits'
import { wordsOf } from '@shared/text'
import { type Batch, type Destination, folderOf, type Match, type Photo } from './batch'
import { guessOf, isNamedByCamera } from './file-names'

/** Photos that seem to be of one product, which nobody has named yet. */
export interface Run {
  kind: 'run'
  key: string
  photos: Photo[]
  candidates: Destination[]
  /** From the barcode shot that the run begins with. */
  barcode: string | null
}

export interface Assigned {
  kind: 'product'
  key: string
  photos: Photo[]
  destination: Destination
  /** What the product ends up with, in order: pictures that it keeps, by name, and new photos. */
  slots: (string | Photo)[]
  /** Past the limit. */
  extra: Photo[]
}

export interface Refused {
  kind: 'refused'
  key: string
  photos: Photo[]
}

export type Group = Run | Assigned | Refused

/** A longer pause between two shots is taken for a change of product. */
const pauseMs = 2 * 60_000

const isBarcodeShot = (photo: Photo): boolean => Boolean(photo.seen?.barcode) && !photo.byName?.isSure
export const isLeftOut = (photo: Photo): boolean => photo.isLeftOut ?? isBarcodeShot(photo)

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    if (!groups.get(key)?.push(item)) groups.set(key, [item])
  }
  return groups
}

/** By the camera's clock, which a counter that has passed 9999 does not upset. Without it, by name. */
function inShootingOrder(photos: Photo[]): Photo[] {
  const shots = photos.filter(({ path }) => isNamedByCamera(path))
  const areTimed = shots.every(({ seen }) => seen?.takenAt)
  const named = photos.filter(({ path }) => !isNamedByCamera(path))
  return [
    ...named,
    ...(areTimed ? shots.sort((a, b) => Number(a.seen?.takenAt) - Number(b.seen?.takenAt)) : shots),
  ]
}

interface Placed {
  photo: Photo
  runKey: string
  match?: Match
  barcode: string | null
}

/** A barcode shot speaks for the shots that follow it, up to the next one, even when no product has that barcode. */
function placeFolder(photos: Photo[]): Placed[] {
  let first: Photo | undefined
  let previous: Photo | undefined
  return inShootingOrder(photos).map((photo) => {
    if (photo.byName?.isSure || !isNamedByCamera(photo.path)) {
      const runKey = [folderOf(photo), wordsOf(guessOf(photo.path).name), photo.byName?.productIds].join()
      return { photo, runKey, match: photo.byName, barcode: null }
    }
    const hasPaused = Number(photo.seen?.takenAt) - Number(previous?.seen?.takenAt ?? NaN) > pauseMs
    if (!first || isBarcodeShot(photo) || (hasPaused && !isBarcodeShot(first))) first = photo
    previous = photo
    const barcode = first.seen?.barcode ?? null
    return { photo, runKey: first.id, match: barcode ? first.byBarcode : photo.byName, barcode }
  })
}

/** A photo without a position goes last, or first when it is the plain name beside `_2` and `_3`. */
function inPositionOrder(photos: Photo[]): Photo[] {
  const hasNumbered = photos.some(({ position }) => position !== undefined)
  const placed = photos.map((photo) => {
    const isPlainName = hasNumbered && photo.position === undefined && !isNamedByCamera(photo.path)
    return isPlainName ? { ...photo, position: 0 } : photo
  })
  return placed.sort((a, b) => (a.position ?? Number.MAX_VALUE) - (b.position ?? Number.MAX_VALUE))
}

/** Puts photos, already in position order, among the pictures that a product keeps. */
export function lineUp(kept: string[], photos: Photo[]): (string | Photo)[] {
  const slots: (string | Photo)[] = [...kept]
  let earliest = 0
  for (const photo of photos) {
    const index = Math.min(Math.max((photo.position ?? Infinity) - 1, earliest), slots.length)
    slots.splice(index, 0, photo)
    earliest = index + 1
  }
  return slots
}

function assign(destination: Destination, photos: Photo[]): Assigned {
  const wanted = inPositionOrder(photos.filter((photo) => !isLeftOut(photo)))
  const kept = destination.replaces && wanted.length > 0 ? [] : destination.pictures
  const room = Math.max(0, limits.picturesMax - kept.length)
  const slots = lineUp(kept, wanted.slice(0, room))
  const extra = wanted.slice(room)
  const shown = [...slots.filter((slot) => typeof slot !== 'string'), ...extra, ...photos.filter(isLeftOut)]
  return { kind: 'product', key: destination.id, destination, photos: shown, slots, extra }
}

export const photosToSend = (group: Group): Photo[] =>
  group.kind === 'product' ? group.slots.filter((slot) => typeof slot !== 'string') : []

/** What needs a person comes first. Attached photos still mark their runs, and are in no group. */
export function planOf({ photos, destinations }: Batch): Group[] {
  const usable = photos.filter(({ refusal }) => !refusal)
  const placed = [...groupBy(usable, folderOf).values()]
    .flatMap(placeFolder)
    .filter(({ photo }) => !photo.isAttached)
  const destinationIdOf = ({ photo, match }: Placed): string =>
    photo.assignedTo ?? (match?.isSure && match.productIds[0] ? match.productIds[0] : '')
  const byDestination = groupBy(placed, destinationIdOf)

  const runs = [...groupBy(byDestination.get('') ?? [], ({ runKey }) => runKey)].map(
    ([key, members]): Run => ({
      kind: 'run',
      key,
      photos: members.map(({ photo }) => photo),
      candidates: members[0]?.match?.productIds.flatMap((id) => destinations[id] ?? []) ?? [],
      barcode: members[0]?.barcode ?? null,
    }),
  )
  const products = [...byDestination].flatMap(([id, members]) =>
    destinations[id]
      ? [
          assign(
            destinations[id],
            members.map(({ photo }) => photo),
          ),
        ]
      : [],
  )
  const refused = photos.filter(({ refusal }) => refusal)
  return [
    ...(refused.length > 0 ? [{ kind: 'refused', key: 'refused', photos: refused } as const] : []),
    ...runs.filter(({ candidates }) => candidates.length > 0),
    ...runs.filter(({ candidates }) => candidates.length === 0),
    ...products.filter(({ extra }) => extra.length > 0),
    ...products.filter(({ extra }) => extra.length === 0),
  ]
}
