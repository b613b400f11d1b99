import { imageMeta } from 'image-meta'
import { limits } from '@shared/limits'
import type { Size } from '../crop'
import { PictureRefusal } from './jobs'

/** A file that has been read but not unpacked. The size is the stored one, before `orientation`. */
export interface Packed extends Size {
  bytes: Uint8Array<ArrayBuffer>
  format: string
  /** As EXIF counts them, from 1 to 8. */
  orientation: number
}

const formats = ['jpg', 'png', 'webp', 'gif', 'avif', 'heic']
const pictureStart = /^(ÿØÿ|.PNG|GIF8|RIFF.{4}WEBP|.{4}ftyp(avi[fs]|he[iv][cxms]|m[is]f1))/s

function parse(bytes: Uint8Array): ReturnType<typeof imageMeta> {
  // The first bytes decide, because a file's name and type can lie.
  if (!pictureStart.test(String.fromCharCode(...bytes.subarray(0, 16))))
    throw new PictureRefusal('notPicture')
  try {
    return imageMeta(bytes)
  } catch {
    throw new PictureRefusal('broken')
  }
}

/** Refuses what is too large before a single pixel is unpacked. */
export async function readPacked(file: Blob): Promise<Packed> {
  if (file.size > limits.photoBytesMax) throw new PictureRefusal('tooManyBytes')
  const bytes = new Uint8Array(await file.arrayBuffer())
  const { type: format = '', width, height, orientation = 1 } = parse(bytes)
  if (!formats.includes(format) || !(width > 0 && height > 0)) throw new PictureRefusal('broken')
  if (width * height > limits.picturePixelsMax) throw new PictureRefusal('tooManyPixels')
  return { bytes, format, width, height, orientation }
}
