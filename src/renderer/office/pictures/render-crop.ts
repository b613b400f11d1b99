import { type Crop, outputSize, turnedSize } from './crop'
import { PictureRefusal } from './read-picture'

const jpegQuality = 0.9

/**
 * The crop as an upright sRGB JPEG on white, drawn from the original's pixels. Decoding applies the file's
 * orientation and colour profile, and the canvas carries none of its metadata over. It needs no document.
 */
export async function renderCrop(file: Blob, { quarterTurns, area }: Crop, maxWidth: number): Promise<Blob> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new PictureRefusal('broken')
  })
  try {
    const { width, height } = outputSize(area, maxWidth)
    const canvas = new OffscreenCanvas(width, height)
    // This keeps the canvas off the graphics card, whose textures are smaller than a phone's largest photos.
    const context = canvas.getContext('2d', { willReadFrequently: true })
    if (!context) throw new PictureRefusal('tooManyPixels')

    context.fillStyle = 'white'
    context.fillRect(0, 0, width, height)

    const turned = turnedSize(bitmap, quarterTurns)
    context.imageSmoothingQuality = 'high'
    context.scale(width / area.width, height / area.height)
    context.translate(turned.width / 2 - area.x, turned.height / 2 - area.y)
    context.rotate((quarterTurns * Math.PI) / 2)
    context.drawImage(bitmap, -bitmap.width / 2, -bitmap.height / 2)
    return await canvas.convertToBlob({ type: 'image/jpeg', quality: jpegQuality })
  } finally {
    bitmap.close()
  }
}
