import i18next from 'i18next'
import { limits } from '@shared/limits'
import type { RefusalReason } from './darkroom/jobs'

/** Why a file cannot be used, in the reader's language. */
export function describeRefusal(reason: RefusalReason, minSide: number): string {
  const megabytes = limits.photoBytesMax / 1024 / 1024
  const megapixels = limits.picturePixelsMax / 1_000_000
  return i18next.t(`pictures:refused.${reason}`, { n: minSide, megabytes, megapixels })
}
