import { useQuery } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import type { Greeting, ShopEvent } from '@shared/events'
import { entities } from '@shared/models'
import { host } from '@renderer/host/office-host'
import { supports } from '../api'
import { markSessionEnded, queryClient } from '../data/query-client'
import { keys } from '../data/query-keys'
import { beginSession, sessionQuery } from '../session/session'
import { announce } from './news'
import { refresh } from './refresh'

/** The office is redrawn for the rights that the server now grants. */
async function followRole({ user }: Greeting): Promise<void> {
  const known = queryClient.getQueryData(sessionQuery.queryKey)?.user
  if (known?.id !== user.id || known.role === user.role) return
  beginSession({ ...known, role: user.role })
  // What was read under the old role may hold costs.
  await queryClient.resetQueries({ queryKey: keys.shop })
}

/** Keeps the office up to date for as long as its session lasts. Gives whether the shop is out of reach. */
export function useShopEvents(): { isOffline: boolean } {
  const { data: session } = useQuery(sessionQuery)
  const isSignedIn = session?.hasEnded === false
  const [isOffline, setIsOffline] = useState(false)

  useEffect(() => {
    if (!isSignedIn || !supports('events')) return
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
        void followRole(event)
      } else if (event.type === 'offline') {
        hasBeenOffline = true
        setIsOffline(true)
      } else {
        markSessionEnded()
      }
    }
    return host.followEvents(onEvent)
  }, [isSignedIn])

  return { isOffline }
}
