/** What the darkroom's workers are asked, and what they answer. */
import type { Area, Crop, Size } from '../crop'

export type RefusalReason =
  | 'notPicture'
  | 'broken'
  | 'tooManyBytes'
  | 'tooManyPixels'
  | 'tooNarrow'
  | 'tooShort'
  | 'unreadable'
  | 'noRoom'

export class PictureRefusal extends Error {
  constructor(readonly reason: RefusalReason) {
    super(`The picture was refused: ${reason}`)
  }
}

/** What one look at a photo tells. The size is the upright one. */
export interface Inspection extends Size {
  /** A JPEG to use from now on, for a format that is slow to decode. */
  converted?: Blob
  isCmyk: boolean
  /** The whole photo, small. */
  thumbnail: Blob
  /** Null unless something stands out from a plain background. */
  subject: Area | null
  takenAt: number | null
  barcode: string | null
}

export interface Jobs {
  inspect(file: Blob, options: { minSide: number; readsBarcode: boolean }): Promise<Inspection>
  render(file: Blob, crop: Crop, maxWidth: number): Promise<Blob>
}

export type JobRequest = { [Name in keyof Jobs]: { name: Name; args: Parameters<Jobs[Name]> } }[keyof Jobs]
export type JobAnswer = { result: unknown } | { reason: RefusalReason }
