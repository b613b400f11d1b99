import { useCallback, useEffect, useLayoutEffect, useReducer, useRef } from 'react'
import { flushSync } from 'react-dom'
import { listenForScans, type Scan } from './scan-listener'

export type { Scan }

/** Spread on an input, this makes Enter send what was typed or pasted in it as a scan, and empty it. */
export const scanFieldProps = { 'data-scan-field': '', autoComplete: 'off', spellCheck: false } as const

type Work = () => void | Promise<void>

/**
 * Hears the barcode scanner. Scans are handled one at a time and in order: each waits for the promise of the one before,
 * and finds the state that it left. `onScan` reports its own failures. A screen may have only one scanner.
 * The function returned gives other work, such as a save, its turn among the scans.
 */
export function useScanner(onScan: (scan: Scan) => ReturnType<Work>): (work: Work) => void {
  const latest = useRef(onScan)
  const queue = useRef(Promise.resolve())
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  useLayoutEffect(() => {
    latest.current = onScan
  })

  const inTurn = useCallback((work: Work): void => {
    queue.current = queue.current
      .then(() => {
        // Draws what the last scan changed, which React may have put off, so that `latest` knows of it.
        flushSync(redraw)
        return work()
      })
      .catch(reportError)
  }, [])

  useEffect(() => listenForScans((scan) => inTurn(() => latest.current(scan))), [inTurn])
  return inTurn
}
