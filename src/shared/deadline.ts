/** A signal that aborts after `ms`, or with `outer`. Unlike a socket's timeout, it also ends an answer that drips for ever. */
export function startDeadline(ms: number, outer?: AbortSignal) {
  const controller = new AbortController()
  const abort = (): void => controller.abort()
  let timer = setTimeout(abort, ms)
  if (outer?.aborted) abort()
  outer?.addEventListener('abort', abort)
  return {
    signal: controller.signal,
    hasPassed: (): boolean => controller.signal.aborted && !outer?.aborted,
    /** Allows the whole time again. */
    renew(): void {
      clearTimeout(timer)
      timer = setTimeout(abort, ms)
    },
    clear(): void {
      clearTimeout(timer)
      outer?.removeEventListener('abort', abort)
    },
  }
}
