import { useSyncExternalStore } from 'react'
import { shopDay } from '@shared/calendar'

const checkEveryMs = 60_000

function watchClock(onTick: () => void): () => void {
  const timer = setInterval(onTick, checkEveryMs)
  return () => clearInterval(timer)
}

/** The shop's day. It moves on in an office that is left open overnight. */
export const useToday = (): string => useSyncExternalStore(watchClock, () => shopDay(new Date()))
