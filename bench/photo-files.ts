import { linkSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'

export const photoSize = { width: 4032, height: 3024 }

/** Twelve-megapixel JPEGs of about a phone's weight, held upright by EXIF. Every other one is Display P3, as an iPhone's is. */
export async function makePhotos(folder: string, count: number): Promise<string[]> {
  mkdirSync(folder, { recursive: true })
  const noise = { type: 'gaussian', mean: 225, sigma: 7 } as const
  const wall = await sharp({ create: { ...photoSize, channels: 3, background: 'white', noise } })
    .raw()
    .toBuffer()
  const paths = Array.from({ length: count }, (_, index) => join(folder, `${index}.jpg`))
  for (const [index, path] of paths.entries()) {
    const pot = `<svg width="2400" height="2000"><ellipse cx="1200" cy="1000" rx="1200" ry="1000" fill="hsl(${index * 37} 60% 45%)" opacity=".6"/></svg>`
    await sharp(wall, { raw: { ...photoSize, channels: 3 } })
      .composite([{ input: Buffer.from(pot) }])
      .withMetadata({ orientation: 6 })
      .withIccProfile(index % 2 === 0 ? 'srgb' : 'p3')
      .jpeg({ quality: 92 })
      .toFile(path)
  }
  return paths
}

/** A shoot of any length from a few files. Named as a camera does, so that each is searched for a barcode. */
export function linkShoot(folder: string, photos: string[], count: number): string {
  mkdirSync(folder)
  for (let index = 0; index < count; index++) {
    linkSync(photos[index % photos.length] ?? '', join(folder, `IMG_${1000 + index}.JPG`))
  }
  return folder
}
