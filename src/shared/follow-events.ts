import { createParser, type EventSourceMessage } from 'eventsource-parser'
import { startDeadline } from './deadline'
import { type Greeting, heartbeatMs, type ShopChange, type ShopEvent } from './events'

export interface EventStream {
  status: number
  chunks: AsyncIterable<Uint8Array>
}

interface Following {
  /** Makes one request for the stream, which `signal` ends. */
  open: (headers: Record<string, string>, signal: AbortSignal) => Promise<EventStream>
  onEvent: (event: ShopEvent) => void
  signal: AbortSignal
  lastEventId?: string
}

const silenceMaxMs = 2.5 * heartbeatMs
const eventCharactersMax = 1024 * 1024
const pauseMs = { first: 250, longest: 3000 }

function toEvent({ event, id: eventId, data }: EventSourceMessage): ShopEvent | undefined {
  if (event === 'ready') return { ...(JSON.parse(data) as Greeting), type: 'ready', eventId }
  return event ? undefined : { ...(JSON.parse(data) as ShopChange), type: 'change', eventId }
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  const wait = startDeadline(ms, signal)
  return new Promise<void>((resolve) => {
    if (wait.signal.aborted) resolve()
    wait.signal.addEventListener('abort', () => resolve())
  }).finally(wait.clear)
}

/**
 * Reads the shop's events until `signal` aborts or the server refuses, connecting again whenever the stream ends.
 * `EventSource` would not do: main has none, and it tells neither of a silent line nor why it was refused.
 */
export async function followEvents({ open, onEvent, signal, lastEventId }: Following): Promise<void> {
  let failures = 0

  function take(message: EventSourceMessage): void {
    const event = toEvent(message)
    if (!event || signal.aborted) return
    failures = 0
    lastEventId = message.id ?? lastEventId
    onEvent(event)
  }

  /** Gives the answer's status, once its stream has ended. */
  async function readStream(): Promise<number> {
    const ending = new AbortController()
    const silence = startDeadline(silenceMaxMs, signal)
    silence.signal.addEventListener('abort', () => ending.abort())
    try {
      const { status, chunks } = await open(
        lastEventId ? { 'last-event-id': lastEventId } : {},
        ending.signal,
      )
      if (status !== 200) return status
      const decoder = new TextDecoder()
      const parser = createParser({
        maxBufferSize: eventCharactersMax,
        onEvent: take,
        onError(error) {
          if (error.type === 'max-buffer-size-exceeded') throw error
        },
      })
      for await (const chunk of chunks) {
        silence.renew()
        parser.feed(decoder.decode(chunk, { stream: true }))
      }
      return status
    } finally {
      silence.clear()
      ending.abort()
    }
  }

  while (!signal.aborted) {
    // However a stream breaks, the cure is the same.
    const status = await readStream().catch(() => undefined)
    if (signal.aborted) return
    if (status === 401 || status === 403) return onEvent({ type: 'refused' })
    // A stream that is back at the first try is not worth a sign.
    if (failures > 0) onEvent({ type: 'offline' })
    await pause(Math.min(pauseMs.first * 2 ** failures, pauseMs.longest), signal)
    failures += 1
  }
}
