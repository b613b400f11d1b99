import type { Size } from './crop'
import { darkroom } from './darkroom/darkroom'
import type { Inspection } from './darkroom/jobs'
import { fetchPicture, storePicture } from './stored-pictures'

/** A picture file that crops are drawn from, and its size once upright. */
export interface Original extends Size {
  file: Blob
}

export type Reading = Original & Omit<Inspection, 'converted' | 'isCmyk'>

/** Checks a file and looks at it, or throws a `PictureRefusal`. */
export async function readPicture(file: Blob, minSide: number, readsBarcode = false): Promise<Reading> {
  const { converted, isCmyk, ...seen } = await darkroom.inspect(file, { minSide, readsBarcode })
  if (!isCmyk) return { ...seen, file: converted ?? file }
  // Browsers ignore the colour profile of a CMYK photo and tint it, so the shop converts those.
  const inScreenColors = await fetchPicture('products', await storePicture(file))
  return { ...(await readPicture(inScreenColors, minSide, readsBarcode)), takenAt: seen.takenAt }
}
