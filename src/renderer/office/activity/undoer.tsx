import { useMutation } from '@tanstack/react-query'
import { lazy, Suspense, useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { api } from '../api'
import { isRefusal } from '../data/query-client'
import { useToast } from '../ui/use-toast'
import type { Blocked } from './blocked-dialog'
import { directionOf } from './undo-keys'
import { handleReversals, oppositeOf, type Reversal, reversalKey, undoStack } from './undo-stack'

const BlockedDialog = lazy(() => import('./blocked-dialog'))

/** Carries out every undo and redo of the office, one after another, and asks what to do about conflicts. */
export function Undoer() {
  const { t } = useTranslation('office')
  const toast = useToast()
  const [blocked, setBlocked] = useState<Blocked>()
  // Key presses that are waiting their turn must not go on to older changes behind the question.
  const isAsking = useRef(false)

  function ask(question?: Blocked): void {
    isAsking.current = question !== undefined
    setBlocked(question)
  }

  async function reverse({ direction, step: chosen, skipConflicts }: Reversal): Promise<void> {
    if (isAsking.current) return
    const step = chosen ?? undoStack.newest(direction)
    if (!step) return toast.notice(t(`${direction}.nothing`))
    try {
      const { activityId } = await api.activity.undo(step.activityId, { skipConflicts })
      undoStack.forget(step)
      toast.dismiss(step.activityId)
      if (!activityId) return
      const next = { activityId, words: step.words }
      undoStack.offer(oppositeOf(direction), next)
      toast.reversed(t(`${direction}.${skipConflicts ? 'partly' : 'done'}`), next, oppositeOf(direction))
    } catch (error) {
      if (isRefusal(error, 'conflict', 'cannot-undo', 'forbidden', 'not-found')) {
        undoStack.forget(step)
        toast.dismiss(step.activityId)
      }
      if (isRefusal(error, 'conflict')) ask({ direction, step, error })
      else toast.failure(error)
      throw error
    }
  }

  const { mutate } = useMutation({ mutationKey: reversalKey, scope: { id: 'reversal' }, mutationFn: reverse })

  useEffect(() => handleReversals(mutate), [mutate])

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const direction = directionOf(event)
      if (!direction) return
      event.preventDefault()
      // A key held down would take back a whole day.
      if (!event.repeat) mutate({ direction })
    }
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [mutate])

  if (!blocked) return null
  return (
    <Suspense>
      <BlockedDialog
        {...blocked}
        onClose={() => ask()}
        onGoOn={() => {
          ask()
          mutate({ direction: blocked.direction, step: blocked.step, skipConflicts: true })
        }}
      />
    </Suspense>
  )
}
