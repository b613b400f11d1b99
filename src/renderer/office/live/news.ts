import { useEffect, useEffectEvent } from 'react'
import type { ActivityNews } from '@shared/events'

const listeners = new Set<(activity: ActivityNews) => void>()

export const announce = (activity: ActivityNews): void => listeners.forEach((listener) => listener(activity))

/** Hears of each activity in the shop that this person may see, their own included. */
export function useNews(listener: (activity: ActivityNews) => void): void {
  const hear = useEffectEvent(listener)
  useEffect(() => {
    const relay = (activity: ActivityNews): void => hear(activity)
    listeners.add(relay)
    return () => void listeners.delete(relay)
  }, [])
}
