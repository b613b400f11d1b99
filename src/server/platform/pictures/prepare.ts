import { createHash } from 'node:crypto'
import type { Sharp } from 'sharp'
import { limits } from '@shared/limits'
import { Refusal } from '../refusal'

export interface Picture {
  /** The hash of the bytes, with `.jpg`. */
  name: string
  bytes: Buffer
}

const longestSide = 1600
const acceptedFormats = ['jpeg', 'png', 'webp', 'gif', 'heif', 'tiff']

export const pictureNameOf = (bytes: Buffer): string =>
  `${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}.jpg`

/** Loaded on first use: it is the slowest part of start-up, and most runs touch no picture. */
export async function openImage(bytes: Buffer): Promise<Sharp> {
  const { default: sharp } = await import('sharp')
  return sharp(bytes, { limitInputPixels: limits.picturePixelsMax, failOn: 'error' })
}

/** An image as it is stored: upright, sRGB, on white, without metadata. */
export async function toPicture(image: Sharp): Promise<Picture> {
  const bytes = await image
    .autoOrient()
    .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: '#ffffff' })
    .toColourspace('srgb')
    .jpeg({ quality: 88 })
    .toBuffer()
  return { name: pictureNameOf(bytes), bytes }
}

/** Judges an upload by its content, whatever its name or declared type. */
export async function prepareUpload(fileName: string, bytes: Buffer): Promise<Picture> {
  const refuse = (reason: string): Refusal =>
    new Refusal('not-a-picture', `only images allowed: "${fileName}" ${reason}`, { name: fileName })
  const notAPicture = 'is not a JPEG, PNG, WebP, AVIF, GIF or TIFF picture'

  if (bytes.length === 0) throw refuse('is empty')
  const image = await openImage(bytes)
  const { format, compression } = await image.metadata().catch((error: Error) => {
    const megapixels = limits.picturePixelsMax / 1e6
    throw refuse(
      error.message.includes('pixel limit') ? `has more than ${megapixels} megapixels` : notAPicture,
    )
  })
  if (!acceptedFormats.includes(format)) throw refuse(notAPicture)
  if (compression === 'hevc') throw refuse('is a HEIC photo; save it as JPEG first')
  return toPicture(image).catch(() => {
    throw refuse('is damaged or cut short')
  })
}
