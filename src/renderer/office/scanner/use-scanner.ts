import { useEffect, useLayoutEffect, useReducer, useRef } from 'react'
import { flushSync } from 'react-dom'
import { listenForScans, type Scan } from './scan-listener'

export type { Scan }

/** Spread on an input, this makes Enter send what was typed or pasted in it as a scan, and empty it. */
export const scanFieldProps = { 'data-scan-field': '', autoComplete: 'off', spellCheck: false } as const

/**
 * Hears the barcode scanner. Scans are handled one at a time and in order: each waits for the promise of the one before,
 * and finds the state that it left. `onScan` reports its own failures. Only one scanner may be enabled on a screen.
 */
export function useScanner(onScan: (scan: Scan) => void | Promise<void>, { isEnabled = true } = {}): void {
  const latest = useRef(onScan)
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  useLayoutEffect(() => {
    latest.current = onScan
  })

  useEffect(() => {
    if (!isEnabled) return undefined
    let queue = Promise.resolve()
    return listenForScans((scan) => {
      queue = queue
        .then(() => {
          // Draws what the last scan changed, which React may have put off, so that `latest` knows of it.
          flushSync(redraw)
          return latest.current(scan)
        })
        .catch(reportError)
    })
  }, [isEnabled])
}
