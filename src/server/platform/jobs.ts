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
    let lastFailure: string | undefined
    while (!signal.aborted) {
      try {
        await job(signal)
        lastFailure = undefined
      } catch (error) {
        // A fault that lasts, such as a full disk, must not fill the log as well.
        if (String(error) !== lastFailure) log.error(`${name} failed`, error)
        lastFailure = String(error)
      }
      await setTimeout(pauseMs, undefined, { signal }).catch(() => {})
    }
  }

  const running = loop()
  return () => {
    controller.abort()
    return running
  }
}
