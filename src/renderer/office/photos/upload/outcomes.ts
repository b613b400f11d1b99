/** What became of each file of a batch. */
import type { Tone } from '../../ui/pill'
import type { Batch, Photo } from '../batch/batch'
import { type Group, isLeftOut } from '../batch/plan'

/** In the order of the report: what needs a person comes first. */
export const tones = {
  failed: 'danger',
  refused: 'danger',
  notSent: 'warning',
  unassigned: 'warning',
  extra: 'warning',
  attached: 'success',
  leftOut: 'neutral',
} as const satisfies Record<string, Tone>
export type Outcome = keyof typeof tones
export const outcomes = Object.keys(tones) as Outcome[]

export interface Line {
  photo: Photo
  outcome: Outcome
  product?: string
}

function outcomeOf(photo: Photo, group: Group): Outcome {
  if (group.kind === 'refused') return 'refused'
  if (isLeftOut(photo)) return 'leftOut'
  if (group.kind === 'run') return 'unassigned'
  if (group.extra.includes(photo)) return 'extra'
  return photo.failure ? 'failed' : 'notSent'
}

export function linesOf({ photos, destinations }: Batch, plan: Group[]): Line[] {
  const attached = photos
    .filter(({ isAttached }) => isAttached)
    .map((photo): Line => ({
      photo,
      outcome: 'attached',
      product: destinations[photo.assignedTo ?? '']?.title,
    }))
  const others = plan.flatMap((group) => {
    const product = group.kind === 'product' ? group.destination.title : undefined
    return group.photos.map((photo): Line => ({ photo, outcome: outcomeOf(photo, group), product }))
  })
  return [...others, ...attached].sort((a, b) => outcomes.indexOf(a.outcome) - outcomes.indexOf(b.outcome))
}
