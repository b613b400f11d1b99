import { eventsPath, type ShopEvent } from '@shared/events'
import { type EventStream, followEvents } from '@shared/follow-events'
import { apiPrefix } from '@shared/transport'

type TabMessage = { type: 'claim'; rank: number } | { type: 'vacant' } | { type: 'event'; event: ShopEvent }

// Safari cannot iterate a response's body by itself.
async function* chunksOf(body: Response['body']): AsyncGenerator<Uint8Array> {
  const reader = body?.getReader()
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) yield next.value
}

async function open(headers: Record<string, string>, signal: AbortSignal): Promise<EventStream> {
  const { status, body } = await fetch(apiPrefix + eventsPath, { headers, signal, cache: 'no-store' })
  return { status, chunks: chunksOf(body) }
}

/**
 * A browser opens six connections to a server, so a stream in each tab would soon leave none for the pages.
 * The tab that was used last holds the only one, and passes its events on. Web Locks would need HTTPS.
 */
export function followEventsInBrowser(listener: (event: ShopEvent) => void): () => void {
  const tabs = new BroadcastChannel('hanout-events')
  const tellTabs = (message: TabMessage): void => tabs.postMessage(message)
  let held: { rank: number; stream: AbortController } | undefined
  let lastEventId: string | undefined

  function hear(event: ShopEvent): void {
    if ('eventId' in event) lastEventId = event.eventId
    listener(event)
  }

  function hearAndPassOn(event: ShopEvent): void {
    tellTabs({ type: 'event', event })
    hear(event)
  }

  function claim(): void {
    if (held || document.hidden) return
    // When two tabs claim at once, the higher rank keeps the stream.
    held = { rank: Date.now() + Math.random(), stream: new AbortController() }
    tellTabs({ type: 'claim', rank: held.rank })
    void followEvents({ open, onEvent: hearAndPassOn, signal: held.stream.signal, lastEventId })
  }

  function release(): void {
    held?.stream.abort()
    held = undefined
  }

  /** A hidden tab may be frozen, so a visible one takes over if there is one. */
  function offer(): void {
    if (held) tellTabs({ type: 'vacant' })
  }

  function leave(): void {
    offer()
    release()
  }

  tabs.onmessage = ({ data }: MessageEvent<TabMessage>) => {
    if (data.type === 'event') hear(data.event)
    else if (data.type === 'vacant') claim()
    else if (held && data.rank > held.rank) release()
  }

  const watching = new AbortController()
  const { signal } = watching
  document.addEventListener('visibilitychange', () => (document.hidden ? offer() : claim()), { signal })
  window.addEventListener('focus', claim, { signal })
  window.addEventListener('pageshow', claim, { signal })
  window.addEventListener('pagehide', leave, { signal })
  claim()

  return () => {
    watching.abort()
    leave()
    tabs.close()
  }
}
