import { useQuery } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import type { Greeting, ShopEvent } from '@shared/events'
import { entities } from '@shared/models'
import { host } from '@renderer/host/office-host'
import { supports } from '../api'
import { markSessionEnded, queryClient } from '../data/query-client'
import { beginSession } from '../session/session'
import { sessionQuery } from '../session/session-query'
import { announce } from './news'
import { refresh } from './refresh'

/** The office is redrawn for the account as the server now has it. */
function followAccount({ user }: Greeting): void {
  const known = queryClient.getQueryData(sessionQuery.queryKey)?.user
  if (!known) return
  // Someone else has signed in from another tab, and this one must not go on in their name.
  if (known.id !== user.id) return markSessionEnded()
  const now = { ...known, ...user }
  if (now.role !== known.role || now.name !== known.name || now.email !== known.email) beginSession(now)
}

/** Keeps the office up to date for as long as its session lasts. Gives whether the shop is out of reach. */
export function useShopEvents(): { isOffline: boolean } {
  const { data: session } = useQuery(sessionQuery)
  const [isOffline, setIsOffline] = useState(false)

  useEffect(() => {
    if (!session || session.hasEnded || !supports('events')) return
    let hasBeenOffline = false

    function onEvent(event: ShopEvent): void {
      if (event.type === 'change') {
        void refresh(event.touches)
        if (event.activity) announce(event.activity)
      } else if (event.type === 'ready') {
        setIsOffline(false)
        // Lists that failed in the meantime are read again too.
        if (!event.isResumed || hasBeenOffline) void refresh(entities)
        hasBeenOffline = false
        followAccount(event)
      } else if (event.type === 'offline') {
        hasBeenOffline = true
        setIsOffline(true)
      } else {
        markSessionEnded()
      }
    }
    return host.followEvents(onEvent)
  }, [session])

  return { isOffline }
}
