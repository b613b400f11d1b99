/** The geometry of a crop, in the picture's own pixels. */

export interface Size {
  width: number
  height: number
}

export interface Area extends Size {
  x: number
  y: number
}

/** Width over height. */
export const aspects = { free: null, square: 1, '4:3': 4 / 3, '3:4': 3 / 4 } as const
export type Shape = keyof typeof aspects
export const shapes = Object.keys(aspects) as Shape[]
const turnedShapes: Record<Shape, Shape> = { free: 'free', square: 'square', '4:3': '3:4', '3:4': '4:3' }

/** The upright picture is turned clockwise first; `area` is then measured on the turned picture. */
export interface Crop {
  quarterTurns: number
  area: Area
  shape?: Shape
  /** The area may then have any shape, and white makes up the rest of `shape`. */
  isFitted?: boolean
}

/** What an area must keep to: inside the turned picture, and no side under `minSide`. */
export interface Bounds extends Size {
  minSide: number
}

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max)

export const wholeCrop = ({ width, height }: Size): Crop => ({
  quarterTurns: 0,
  area: { x: 0, y: 0, width, height },
})

export const turnedSize = ({ width, height }: Size, quarterTurns: number): Size =>
  quarterTurns % 2 === 0 ? { width, height } : { width: height, height: width }

/** Turns the picture a quarter, with the frame still around the same part of it. */
export function turn(crop: Crop, upright: Size, direction: 'left' | 'right'): Crop {
  const { quarterTurns, area, isFitted } = crop
  const shape = crop.shape && !isFitted ? turnedShapes[crop.shape] : crop.shape
  const before = turnedSize(upright, quarterTurns)
  const sides = { width: area.height, height: area.width }
  if (direction === 'right') {
    const corner = { x: before.height - area.y - area.height, y: area.x }
    return { shape, isFitted, quarterTurns: (quarterTurns + 1) % 4, area: { ...corner, ...sides } }
  }
  const corner = { x: area.y, y: before.width - area.x - area.width }
  return { shape, isFitted, quarterTurns: (quarterTurns + 3) % 4, area: { ...corner, ...sides } }
}

export const moved = (area: Area, right: number, down: number, bounds: Size): Area => ({
  ...area,
  x: clamp(area.x + right, 0, bounds.width - area.width),
  y: clamp(area.y + down, 0, bounds.height - area.height),
})

/** How wide an area of this shape (width over height) can be. `min` exceeds `max` where none fits. */
export const widthRange = (aspect: number, bounds: Bounds): { min: number; max: number } => ({
  min: Math.max(bounds.minSide, bounds.minSide * aspect),
  max: Math.min(bounds.width, bounds.height * aspect),
})

/** The allowed area nearest to this width and shape, around the same centre. */
export function resized(area: Area, wantedWidth: number, aspect: number, bounds: Bounds): Area {
  const { min, max } = widthRange(aspect, bounds)
  const width = clamp(wantedWidth, min, max)
  const height = Math.min(width / aspect, bounds.height)
  return moved({ ...area, width, height }, (area.width - width) / 2, (area.height - height) / 2, bounds)
}

/** A factor above 1 closes in on the centre of the area. */
export const zoomed = (area: Area, factor: number, bounds: Bounds): Area =>
  resized(area, area.width / factor, area.width / area.height, bounds)

/** The room that an area has left against each of its limits; a negative number breaks one. */
const slacks = ({ x, y, width, height }: Area, bounds: Bounds): number[] => [
  x,
  y,
  bounds.width - x - width,
  bounds.height - y - height,
  width - bounds.minSide,
  height - bounds.minSide,
]

/** Goes straight from an allowed area towards another, and stops at the first limit. */
function approach(from: Area, to: Area, bounds: Bounds): Area {
  const roomAtEnd = slacks(to, bounds)
  const shares = slacks(from, bounds).map((roomAtStart, index) => {
    const room = Math.max(roomAtStart, 0)
    const overshoot = -(roomAtEnd[index] ?? 0)
    return overshoot > 1e-6 ? room / (room + overshoot) : 1
  })
  const share = Math.min(...shares)
  const along = (side: keyof Area): number => from[side] + (to[side] - from[side]) * share
  return { x: along('x'), y: along('y'), width: along('width'), height: along('height') }
}

/** Where a dragged frame ends up. Unless its shape is at stake, it slides along a limit that it meets. */
export function dragged(from: Area, to: Area, bounds: Bounds, keepsShape: boolean): Area {
  const isResized = Math.abs(to.width - from.width) > 1e-6
  if (keepsShape && isResized) return approach(from, to, bounds)
  const across = approach(from, { ...from, x: to.x, width: to.width }, bounds)
  return approach(across, { ...across, y: to.y, height: to.height }, bounds)
}

/** The size of the saved picture: the area's own, scaled down to `maxWidth` and never up. */
export function outputSize(area: Size, maxWidth: number): Size {
  const width = Math.min(Math.round(area.width), maxWidth)
  return { width, height: Math.max(1, Math.round((area.height * width) / area.width)) }
}

/** The saved picture's size, and the place of the crop's area in it. */
export function layoutOf(
  { area, shape = 'free', isFitted }: Crop,
  maxWidth: number,
): { size: Size; place: Area } {
  const aspect = isFitted ? aspects[shape] : null
  if (aspect === null) {
    const size = outputSize(area, maxWidth)
    return { size, place: { x: 0, y: 0, ...size } }
  }
  const paddedWidth = Math.max(area.width, area.height * aspect)
  const size = outputSize({ width: paddedWidth, height: paddedWidth / aspect }, maxWidth)
  const width = Math.round((area.width * size.width) / paddedWidth)
  const height = Math.min(Math.round((area.height * size.width) / paddedWidth), size.height)
  return {
    size,
    place: {
      x: Math.floor((size.width - width) / 2),
      y: Math.floor((size.height - height) / 2),
      width,
      height,
    },
  }
}
