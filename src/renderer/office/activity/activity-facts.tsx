import { useTranslation } from 'react-i18next'
import type { Activity, RecordChange } from '@shared/models'
import { Pill } from '../ui/pill'
import { recordWords, subjectWords } from './activity-words'
import type { Direction, Step } from './undo-stack'

export const activityPath = '/admin/activity'

export const isReversal = ({ action }: Activity): boolean => action === 'undo' || action === 'redo'

/** An addition or a deletion says all by its name. */
export const shownFields = ({ kind, fields }: RecordChange): RecordChange['fields'] =>
  kind === 'update' ? fields.filter(({ field }) => field !== 'isDeleted') : []

/** What can be done about an activity now, if anything. An undo that stands is answered by a redo. */
export function reversalOf(activity: Activity): { direction: Direction; step: Step } | undefined {
  const { action, isUndone, reverseWith } = activity
  if (!reverseWith) return undefined
  return {
    direction: isUndone === (action === 'undo') ? 'undo' : 'redo',
    step: { activityId: reverseWith, words: `${subjectWords(activity)} · ${recordWords(activity)}` },
  }
}

export function StandingPill({ activity: { action, isUndone, isPartial } }: { activity: Activity }) {
  const { t } = useTranslation('activity')
  const isInForce = isUndone === (action === 'undo')
  if (isPartial)
    return <Pill tone="warning">{t(isInForce ? 'standing.partlyUndone' : 'standing.partlyRedone')}</Pill>
  return isUndone && <Pill tone="neutral">{t(isInForce ? 'standing.redone' : 'standing.undone')}</Pill>
}
