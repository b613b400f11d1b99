/** Crops that are made without a hand: around the subject, in a preset shape. */
import {
  type Area,
  aspects,
  type Crop,
  resized,
  type Shape,
  type Size,
  turn,
  turnedSize,
  wholeCrop,
  widthRange,
} from './crop'

export interface Preset {
  shape: Shape
  /** The whole subject on white, where filling the shape might cut it. */
  isFitted: boolean
}

/** A photo's upright size, and what was found in it. */
export interface Scene extends Size {
  subject: Area | null
}

/** On each side, as a share of the subject's longer one. */
const marginShare = 0.1

/** The subject with its margin, in the turned picture. It may reach past the picture's edges. */
function wanted(scene: Scene, quarterTurns: number): Area {
  let crop: Crop = { quarterTurns: 0, area: scene.subject ?? wholeCrop(scene).area }
  while (crop.quarterTurns !== quarterTurns) crop = turn(crop, scene, 'right')
  const { x, y, width, height } = crop.area
  const margin = scene.subject ? Math.max(width, height) * marginShare : 0
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin }
}

export function framed(scene: Scene, { shape, isFitted }: Preset, minSide: number, quarterTurns = 0): Crop {
  const bounds = { ...turnedSize(scene, quarterTurns), minSide }
  const area = wanted(scene, quarterTurns)
  const aspect = aspects[shape]
  const range = aspect && widthRange(aspect, bounds)

  if (aspect && range && range.min <= range.max && !isFitted) {
    const width = Math.max(area.width, area.height * aspect)
    return { quarterTurns, shape, isFitted, area: resized(area, width, aspect, bounds) }
  }
  const width = Math.min(Math.max(area.width, minSide), bounds.width)
  const height = Math.min(Math.max(area.height, minSide), bounds.height)
  return {
    quarterTurns,
    shape,
    isFitted: aspect !== null,
    area: resized(area, width, width / height, bounds),
  }
}

/** Square. A subject too long for a square of the photo is set on white rather than cut. */
export function firstCrop(scene: Scene, minSide: number): Crop {
  const { subject } = scene
  const isFitted =
    subject !== null && Math.max(subject.width, subject.height) > Math.min(scene.width, scene.height)
  return framed(scene, { shape: 'square', isFitted }, minSide)
}
