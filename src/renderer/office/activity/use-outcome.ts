import { skipToken, useQuery } from '@tanstack/react-query'
import { useEffect } from 'react'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { reversalOf } from './activity-facts'
import { undoStack } from './undo-stack'

/** For a change that ends on a page of its own, not in a toast: offers it to Ctrl+Z, and says how it stands. */
export function useOutcome(activityId: string | null | undefined) {
  const { data: activity } = useQuery({
    queryKey: keys.one('activity', activityId ?? ''),
    queryFn: activityId ? ({ signal }) => api.activity.get(activityId, signal) : skipToken,
  })
  const reversal = activity && reversalOf(activity)
  const words = activity?.canUndo ? reversal?.step.words : undefined
  useEffect(() => {
    if (activityId && words) undoStack.remember({ activityId, words })
  }, [activityId, words])
  return { reversal, isUndone: activity?.isUndone === true && !activity.isPartial }
}
