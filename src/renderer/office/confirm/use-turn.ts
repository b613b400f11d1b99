import { useIsMutating, useMutation, useQuery } from '@tanstack/react-query'
import { useEffect, useEffectEvent, useState } from 'react'
import { type CallOutcome, renewHoldMs } from '@shared/calls'
import { reversalKey, undoStack } from '../activity/undo-stack'
import { queryClient } from '../data/query-client'
import { keys } from '../data/query-keys'
import { useSettled } from '../ui/use-settled'
import { useToast } from '../ui/use-toast'
import { useOutcomeWords } from './outcome-words'
import { Seat } from './seat'

/** A second press within this time was meant for the customer before. */
const readingMs = 600

function useAfterReversal(action: () => void): void {
  const onReversal = useEffectEvent(action)
  useEffect(
    () =>
      queryClient.getMutationCache().subscribe((event) => {
        const isSuccess = event.type === 'updated' && event.action.type === 'success'
        if (isSuccess && event.mutation.options.mutationKey === reversalKey) onReversal()
      }),
    [],
  )
}

/** The call on the screen, held for as long as the page is open, and the ways to end it. */
export function useTurn() {
  const toast = useToast()
  const wordsOf = useOutcomeWords()
  const [seat] = useState(() => new Seat())
  useEffect(() => seat.sit(), [seat])

  const {
    data: turn,
    error,
    refetch,
  } = useQuery({
    queryKey: [...keys.shop, 'calls', seat.id],
    queryFn: seat.read,
    gcTime: 0,
    refetchInterval: renewHoldMs,
    // The caller is often in WhatsApp or the softphone, with this page behind.
    refetchIntervalInBackground: true,
    refetchOnWindowFocus: 'always',
  })
  const round = turn?.round
  const [endedRound, setEndedRound] = useState(0)
  const hasBeenSeen = useSettled(round, readingMs) === round
  const isReversing = useIsMutating({ mutationKey: reversalKey }) > 0

  const recording = useMutation({
    mutationFn: (input: Parameters<Seat['record']>) => seat.record(...input),
    onSuccess(recorded) {
      const { activityId } = recorded
      if (activityId) undoStack.remember({ activityId, words: wordsOf(recorded) })
    },
    onError(reason) {
      setEndedRound(0)
      toast.failure(reason)
      void refetch()
    },
  })

  function record(outcome: CallOutcome): void {
    if (!turn?.call) return
    setEndedRound(turn.round)
    recording.mutate([turn.call.order, outcome])
  }

  function moveOn(way: Parameters<Seat['moveOn']>[0]): void {
    setEndedRound(round ?? 0)
    void seat.moveOn(way).then(() => refetch())
  }

  useAfterReversal(() => moveOn('back'))

  const hasEnded = endedRound === round
  return {
    turn,
    // While a call is under way, a renewal that fails leaves it on the screen.
    error: !turn?.call || hasEnded ? error : null,
    refetch,
    record,
    moveOn,
    isReady: hasBeenSeen && !hasEnded && !isReversing,
  }
}
