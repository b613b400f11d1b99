/** Finds a product on a plain background by its edges, so that shading and a vignette do not count as part of it. */
import type { Area, Size } from '../crop'

interface Pixels extends Size {
  /** Red, green, blue and alpha, row by row. */
  data: Uint8ClampedArray
}

interface Blot {
  size: number
  left: number
  top: number
  right: number
  bottom: number
}

/** In levels of 255, between a pixel and its neighbour. */
const faintestEdge = 7
const roughestPlainBorder = 10
/** Against the largest blot. Anything smaller is dust. */
const smallestPartShare = 0.05
/** Edges this near each other belong to one thing. */
const reach = 2

/** For each pixel, its largest step in any colour to the pixel beside or below it. */
function contrastOf({ data, width, height }: Pixels): Uint8Array {
  const contrast = new Uint8Array(width * height)
  for (let at = 0; at < contrast.length; at++) {
    const beside = (at + 1) % width === 0 ? at : at + 1
    const below = at + width < contrast.length ? at + width : at
    let most = 0
    for (let channel = 0; channel < 3; channel++) {
      const own = data[at * 4 + channel] ?? 0
      const steps = Math.max(
        Math.abs(own - (data[beside * 4 + channel] ?? 0)),
        Math.abs(own - (data[below * 4 + channel] ?? 0)),
      )
      most = Math.max(most, steps)
    }
    contrast[at] = most
  }
  return contrast
}

/** The contrast that three quarters of the border stay under. The subject may touch the rest. */
function borderRoughness(contrast: Uint8Array, { width, height }: Size): number {
  const depth = 4
  const border = contrast.filter((_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)]
    return Math.min(x, y, width - 1 - x, height - 1 - y) < depth
  })
  return border.sort()[Math.floor(border.length * 0.75)] ?? 0
}

/** Gathers the edges that hang together with the one at `start`, and wipes them from `edges`. */
function takeBlot(edges: Uint8Array, start: number, { width, height }: Size): Blot {
  const blot = { size: 0, left: width, top: height, right: 0, bottom: 0 }
  const waiting = [start]
  edges[start] = 0
  for (const at of waiting) {
    const [x, y] = [at % width, Math.floor(at / width)]
    blot.size += 1
    blot.left = Math.min(blot.left, x)
    blot.top = Math.min(blot.top, y)
    blot.right = Math.max(blot.right, x)
    blot.bottom = Math.max(blot.bottom, y)
    for (let row = Math.max(y - reach, 0); row <= Math.min(y + reach, height - 1); row++) {
      for (let column = Math.max(x - reach, 0); column <= Math.min(x + reach, width - 1); column++) {
        const near = row * width + column
        if (edges[near]) waiting.push(near)
        edges[near] = 0
      }
    }
  }
  return blot
}

export function findSubject(pixels: Pixels): Area | null {
  const contrast = contrastOf(pixels)
  const roughness = borderRoughness(contrast, pixels)
  if (roughness > roughestPlainBorder) return null

  const threshold = Math.max(faintestEdge, roughness * 3)
  const edges = contrast.map((step) => Number(step > threshold))
  const blots: Blot[] = []
  for (let at = edges.indexOf(1); at !== -1; at = edges.indexOf(1, at))
    blots.push(takeBlot(edges, at, pixels))

  // A line from one side to the other is the table's edge or the wall's.
  const isHorizon = ({ left, right, top, bottom }: Blot): boolean =>
    right - left > pixels.width * 0.95 && bottom - top < pixels.height * 0.1
  const things = blots.filter((blot) => !isHorizon(blot))
  const largest = Math.max(0, ...things.map((blot) => blot.size))
  if (largest < Math.min(pixels.width, pixels.height) / 4) return null

  const parts = things.filter((blot) => blot.size >= largest * smallestPartShare)
  // An edge is marked on the pixel before it.
  const x = Math.min(...parts.map((part) => part.left)) + 0.5
  const y = Math.min(...parts.map((part) => part.top)) + 0.5
  const right = Math.max(...parts.map((part) => part.right)) + 1
  const bottom = Math.max(...parts.map((part) => part.bottom)) + 1
  return { x, y, width: right - x, height: bottom - y }
}
