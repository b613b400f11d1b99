/** Where each photo is going, worked out afresh from the batch. The sheet shows this, and the upload does it. */
import { groupBy } from '@shared/group-by'
import { limits } from '@shared/limits'
import { wordsOf } from '@shared/text'
import { type Batch, type Destination, folderOf, type Match, type Photo } from './batch'
import { guessOf, isNamedByCamera, isPictureName } from './file-names'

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

/** The shots that come, by name, just after one that could not be read. A video is no such shot. */
function afterLostShots(photos: Photo[]): Set<Photo> {
  const shots = photos.filter(
    ({ path, refusal }) => isNamedByCamera(path) && (!refusal || isPictureName(path)),
  )
  return new Set(shots.filter((_, index) => shots[index - 1]?.refusal))
}

function placeByName(photo: Photo): Placed {
  const runKey = [folderOf(photo), wordsOf(guessOf(photo.path).name), photo.byName?.productIds].join()
  return { photo, runKey, match: photo.byName, barcode: null }
}

/** A barcode shot speaks for the shots that follow it, up to the next one, even when no product has that barcode. */
function placeFolder(photos: Photo[]): Placed[] {
  const afterLost = afterLostShots(photos)
  let first: Placed | undefined
  let previous: Photo | undefined

  function startOfRun(photo: Photo): Placed {
    const barcode = photo.seen?.barcode ?? null
    const own = { photo, runKey: photo.id, match: barcode ? photo.byBarcode : photo.byName, barcode }
    if (!first || barcode) return own
    // The lost shot may have been the next product's barcode.
    if (afterLost.has(photo)) return { ...own, match: first.match && { ...first.match, isSure: false } }
    const hasPaused = Number(photo.seen?.takenAt) - Number(previous?.seen?.takenAt ?? NaN) > pauseMs
    return hasPaused && !first.barcode ? own : first
  }

  return inShootingOrder(photos.filter(({ refusal }) => !refusal)).map((photo) => {
    if (photo.byName?.isSure || !isNamedByCamera(photo.path)) return placeByName(photo)
    first = startOfRun(photo)
    previous = photo
    return { ...first, photo }
  })
}

/** A photo without a position goes last, or first when it is the plain name beside `_2` and `_3`. */
function inPositionOrder(photos: Photo[]): Photo[] {
  // A cover that was chosen by hand has a position below 0.
  const hasNumbered = photos.some(({ position = 0 }) => position > 0)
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

function fill(destination: Destination, photos: Photo[]): Assigned {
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

/** Without its barcode shot, what is left of a run would pass to the product that was shot before it. */
export function neededBarcodeShots(plan: Group[], leaving: Photo[]): Photo[] {
  const ids = new Set(leaving.map(({ id }) => id))
  const follows = ({ id, path, assignedTo }: Photo): boolean =>
    !ids.has(id) && !assignedTo && isNamedByCamera(path)
  return plan
    .filter(({ photos }) => photos.some(follows))
    .flatMap(({ photos }) => photos.filter((photo) => ids.has(photo.id) && isBarcodeShot(photo)))
}

const photosOf = (members: Placed[]): Photo[] => members.map(({ photo }) => photo)

function destinationIdOf({ photo, match }: Placed): string {
  const matched = match?.isSure ? match.productIds[0] : undefined
  return photo.assignedTo ?? matched ?? ''
}

/** What needs a person comes first. Attached photos still mark their runs, and are in no group. */
export function planOf({ photos, destinations }: Batch): Group[] {
  const placed = [...groupBy(photos, folderOf).values()]
    .flatMap(placeFolder)
    .filter(({ photo }) => !photo.isAttached)
  const byDestination = groupBy(placed, destinationIdOf)

  const runs = [...groupBy(byDestination.get('') ?? [], ({ runKey }) => runKey)].map(
    ([key, members]): Run => ({
      kind: 'run',
      key,
      photos: photosOf(members),
      candidates: members[0]?.match?.productIds.flatMap((id) => destinations[id] ?? []) ?? [],
      barcode: members[0]?.barcode ?? null,
    }),
  )
  const products = [...byDestination].flatMap(([id, members]) =>
    destinations[id] ? [fill(destinations[id], photosOf(members))] : [],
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
