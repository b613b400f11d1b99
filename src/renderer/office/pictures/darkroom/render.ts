import { type Crop, layoutOf, turnedSize } from '../crop'
import { blankCanvas, type Canvas, toJpeg } from './canvas'
import { type Decoded, withDecoded } from './decode'
import { readPacked } from './header'

export function drawCrop(photo: Decoded, crop: Crop, maxWidth: number): Canvas {
  const { quarterTurns, area } = crop
  const { size, place } = layoutOf(crop, maxWidth)
  const context = blankCanvas(size)
  context.rect(place.x, place.y, place.width, place.height)
  context.clip()

  const turned = turnedSize(photo, quarterTurns)
  context.translate(place.x, place.y)
  context.scale(place.width / area.width, place.height / area.height)
  context.translate(turned.width / 2 - area.x, turned.height / 2 - area.y)
  context.rotate((quarterTurns * Math.PI) / 2)
  photo.draw(context)
  return context
}

/** The crop as an upright sRGB JPEG on white, drawn from the original's pixels. */
export async function render(file: Blob, crop: Crop, maxWidth: number): Promise<Blob> {
  const scale = layoutOf(crop, maxWidth).place.width / crop.area.width
  return toJpeg(await withDecoded(await readPacked(file), scale, (photo) => drawCrop(photo, crop, maxWidth)))
}
