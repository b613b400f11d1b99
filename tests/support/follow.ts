import { expect, onTestFinished } from 'vitest'
import { followEvents } from '@shared/follow-events'

/** Follows the stream as the office does, for the rest of the test. */
export async function follow({ url, token }, lastEventId?: string) {
  const events = []
  const stop = new AbortController()
  onTestFinished(() => stop.abort())
  void followEvents({
    lastEventId,
    signal: stop.signal,
    onEvent: (event) => events.push(event),
    async open(headers, signal) {
      const { status, body } = await fetch(`${url}/api/v1/events`, {
        headers: { ...headers, authorization: `Bearer ${token}` },
        signal,
      })
      return { status, chunks: body }
    },
  })
  await expect.poll(() => events.length, { timeout: 20_000 }).toBeGreaterThan(0)
  const changes = () => events.filter(({ type }) => type === 'change')
  return { events, changes, actions: () => changes().map(({ activity }) => activity?.action), stop }
}
