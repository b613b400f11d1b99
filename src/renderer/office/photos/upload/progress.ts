import type { Batch } from '../batch/batch'
import { type Group, photosToSend } from '../batch/plan'

/** In photos. One that has been sent counts before its product has them all. */
export function progressOf({ photos }: Batch, plan: Group[]): { done: number; total: number } {
  const attached = photos.filter(({ isAttached }) => isAttached).length
  const planned = plan.flatMap(photosToSend)
  const handled = planned.filter(({ uploadedAs, failure }) => uploadedAs ?? failure).length
  return { done: attached + handled, total: attached + planned.length }
}
