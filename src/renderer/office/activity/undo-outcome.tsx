import { useQuery } from '@tanstack/react-query'
import { useEffect } from 'react'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { reversalOf } from './activity-facts'
import { UndoButton } from './undo-button'
import { undoStack } from './undo-stack'

/** For a change that ends on a page of its own, not in a toast: offers it to Ctrl+Z, and shows Undo, then Redo. */
export function UndoOutcome({ activityId }: { activityId: string }) {
  const { data: activity } = useQuery({
    queryKey: keys.one('activity', activityId),
    queryFn: ({ signal }) => api.activity.get(activityId, signal),
  })
  const reversal = activity && reversalOf(activity)
  const words = activity?.canUndo ? reversal?.step.words : undefined
  useEffect(() => {
    if (words) undoStack.remember({ activityId, words })
  }, [activityId, words])
  return reversal && <UndoButton {...reversal} size="medium" />
}
