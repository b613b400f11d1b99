import { setTimeout } from 'node:timers/promises'
import type { Log } from './log'

/** Runs `job` again and again, never twice at once. Gives the way to stop, which waits for a run in progress. */
export function keepRunning(
  name: string,
  log: Log,
  job: (stop: AbortSignal) => Promise<void>,
  pauseMs = 1000,
): () => Promise<void> {
  const controller = new AbortController()
  const { signal } = controller

  async function loop(): Promise<void> {
    while (!signal.aborted) {
      await job(signal).catch((error: unknown) => log.error(`${name} failed`, error))
      await setTimeout(pauseMs, undefined, { signal }).catch(() => {})
    }
  }

  const running = loop()
  return () => {
    controller.abort()
    return running
  }
}
