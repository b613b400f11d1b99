import { limits } from '@shared/limits'
import type { Size } from './crop'

export type RefusalReason =
  'notPicture' | 'broken' | 'heic' | 'tooManyBytes' | 'tooManyPixels' | 'tooNarrow' | 'tooShort'

export class PictureRefusal extends Error {
  constructor(readonly reason: RefusalReason) {
    super(`The picture was refused: ${reason}`)
  }
}

/** A picture file as it came, and its size once upright. */
export interface Original extends Size {
  file: Blob
}

const heicStart = /^.{4}ftyp(hei[cxms]|hev[cxms]|m[is]f1)/s
const readableStart = /^(ÿØÿ|.PNG|GIF8|RIFF.{4}WEBP|.{4}ftypavi[fs])/s

/** Why a file would not decode. Its first bytes decide, because its name and type can lie. */
export async function whyUnreadable(file: Blob): Promise<RefusalReason> {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 16).arrayBuffer()))
  if (heicStart.test(start)) return 'heic'
  return readableStart.test(start) ? 'broken' : 'notPicture'
}

/** An image element learns the upright size from the header, without unpacking the pixels. */
async function measure(file: Blob): Promise<Size> {
  const image = new Image()
  image.src = URL.createObjectURL(file)
  const hasLoaded = await new Promise<boolean>((resolve) => {
    image.addEventListener('load', () => resolve(true))
    image.addEventListener('error', () => resolve(false))
  })
  URL.revokeObjectURL(image.src)
  if (!hasLoaded) throw new PictureRefusal(await whyUnreadable(file))
  return { width: image.naturalWidth, height: image.naturalHeight }
}

/** Checks a file against the limits, or throws a `PictureRefusal`. */
export async function readPicture(given: Blob, minSide: number): Promise<Original> {
  if (given.size > limits.pictureBytesMax) throw new PictureRefusal('tooManyBytes')
  // A copy, so that the picture can still be cropped after the camera or the memory card has been unplugged.
  const bytes = await given.arrayBuffer().catch(() => {
    throw new PictureRefusal('notPicture')
  })
  const file = new Blob([bytes])

  const { width, height } = await measure(file)
  if (width * height > limits.picturePixelsMax) throw new PictureRefusal('tooManyPixels')
  if (width < minSide) throw new PictureRefusal('tooNarrow')
  if (height < minSide) throw new PictureRefusal('tooShort')
  return { file, width, height }
}
