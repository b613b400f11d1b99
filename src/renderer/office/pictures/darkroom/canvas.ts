import type { Size } from '../crop'
import { PictureRefusal } from './jobs'

export type Canvas = OffscreenCanvasRenderingContext2D

/** White, and sRGB. Whatever is drawn on it leaves its colour profile and its metadata behind. */
export function blankCanvas({ width, height }: Size): Canvas {
  // This keeps the canvas off the graphics card, whose textures are smaller than a phone's largest photos.
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
    alpha: false,
  })
  if (!context) throw new PictureRefusal('tooManyPixels')
  context.fillStyle = 'white'
  context.fillRect(0, 0, width, height)
  context.imageSmoothingQuality = 'medium'
  return context
}

export const pixelsOf = (context: Canvas): ImageData =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height)

/** Left to the garbage collector, a few hundred photos' canvases would pile up. */
export function discard({ canvas }: Canvas): void {
  canvas.width = 0
}

/** Uses the canvas up. */
export async function toJpeg(context: Canvas, quality = 0.9): Promise<Blob> {
  const jpeg = await context.canvas.convertToBlob({ type: 'image/jpeg', quality })
  discard(context)
  return jpeg
}
