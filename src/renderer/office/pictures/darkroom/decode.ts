import type { Size } from '../crop'
import { type Canvas, pixelsOf } from './canvas'
import type { Packed } from './header'
import { decodeHeic } from './heic'
import { PictureRefusal } from './jobs'
import { hideExif, jpegColorSpace } from './jpeg'

/** A photo's pixels, perhaps fewer than it has. The size is the whole photo's, upright. */
export interface Decoded extends Size {
  /** Draws the upright photo at its full size, centred on the origin of a blank canvas. */
  draw(context: Canvas): void
}

interface Pixels extends Size {
  image: ImageBitmap
  orientation: number
  /** Display P3 that the browser takes for sRGB. */
  isRawP3?: boolean
}

type Matrix = [number, number, number, number]

/** What stands a stored picture upright, for each EXIF orientation. */
const uprighting: Record<number, Matrix> = {
  2: [-1, 0, 0, 1],
  3: [-1, 0, 0, -1],
  4: [1, 0, 0, -1],
  5: [0, 1, 1, 0],
  6: [0, 1, -1, 0],
  7: [0, -1, -1, 0],
  8: [0, -1, 1, 0],
}

/** Takes the canvas's numbers for Display P3, and converts them. It is far quicker on the crop than on the photo. */
function convertFromDisplayP3(context: Canvas): void {
  const { data, width, height } = pixelsOf(context)
  context.putImageData(new ImageData(data, width, height, { colorSpace: 'display-p3' }), 0, 0)
}

/** A JPEG can be unpacked at some eighths of its size, for a fraction of the time and memory. */
async function unpackScaled(
  packed: Packed,
  eighths: number,
  colorSpace: PredefinedColorSpace,
): Promise<Pixels> {
  const { bytes, width, height, orientation } = packed
  hideExif(new DataView(bytes.buffer))
  const decoder = new ImageDecoder({
    data: bytes,
    type: 'image/jpeg',
    desiredWidth: Math.ceil((width * eighths) / 8),
    desiredHeight: Math.ceil((height * eighths) / 8),
    // Browsers differ on whether it obeys a profile too.
    colorSpaceConversion: 'none',
  })
  try {
    const { image: frame } = await decoder.decode()
    // Drawn directly, every frame would stay in the browser's cache: half a gigabyte over a batch.
    const image = await createImageBitmap(frame).finally(() => frame.close())
    return { image, width, height, orientation, isRawP3: colorSpace === 'display-p3' }
  } finally {
    decoder.close()
  }
}

async function unpack(packed: Packed, scale: number): Promise<Pixels> {
  const eighths = Math.ceil(scale * 8)
  const colorSpace = packed.format === 'jpg' && jpegColorSpace(new DataView(packed.bytes.buffer))
  // `ImageDecoder` is missing from some browsers, and from all of them over plain HTTP.
  if (colorSpace && eighths < 8 && 'ImageDecoder' in self) return unpackScaled(packed, eighths, colorSpace)
  const source = packed.format === 'heic' ? await decodeHeic(packed.bytes) : new Blob([packed.bytes])
  const image = await createImageBitmap(source)
  return { image, width: image.width, height: image.height, orientation: 1 }
}

/** Lends `work` the photo, with at least `scale` of its width in pixels, and frees them afterwards. */
export async function withDecoded<Result>(
  packed: Packed,
  scale: number,
  work: (photo: Decoded) => Result,
): Promise<Result> {
  const { image, width, height, orientation, isRawP3 } = await unpack(packed, scale).catch(() => {
    throw new PictureRefusal('broken')
  })
  const matrix = uprighting[orientation] ?? [1, 0, 0, 1]
  const isSideways = matrix[0] === 0
  try {
    return work({
      width: isSideways ? height : width,
      height: isSideways ? width : height,
      draw(context) {
        context.transform(...matrix, 0, 0)
        const { a, b } = context.getTransform()
        // Plain scaling is quicker, and as good down to half the size.
        if (2 * width * Math.hypot(a, b) >= image.width) context.imageSmoothingQuality = 'low'
        context.drawImage(image, -width / 2, -height / 2, width, height)
        if (isRawP3) convertFromDisplayP3(context)
      },
    })
  } finally {
    image.close()
  }
}
