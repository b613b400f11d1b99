import i18next from 'i18next'
import { limits } from '@shared/limits'
import { describeRefusal } from '../../pictures/refusal'
import type { Photo } from '../batch/batch'

/** What went wrong with a photo, if anything did. */
export function reasonOf({ refusal, failure }: Photo): string | undefined {
  if (refusal === 'notCopied') return i18next.t('photos:notCopied')
  return refusal ? describeRefusal(refusal, limits.cropWidth.min) : failure
}
