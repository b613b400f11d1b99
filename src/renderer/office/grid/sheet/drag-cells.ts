import type { Point } from '../cell-range'
import { placeOf } from '../grid-row'
import { headingHeight } from '../use-virtual-rows'

const between = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most))

/** Follows the mouse from cell to cell until its button is let go, and scrolls while it is past an edge. */
export function dragCells(
  scroller: HTMLElement,
  start: Point,
  { onMove, onEnd }: { onMove: (point: Point) => void; onEnd?: (point: Point) => void },
): void {
  const listening = new AbortController()
  let mouse: MouseEvent | undefined
  let point = start

  function follow({ clientX, clientY }: MouseEvent): void {
    const { left, right, top } = scroller.getBoundingClientRect()
    const x = between(clientX, left + 1, right - 1)
    const y = between(clientY, top + headingHeight + 1, top + scroller.clientHeight - 1)
    const place = document.elementsFromPoint(x, y).map(placeOf).find(Boolean)
    scroller.scrollBy((clientX - x) / 2, (clientY - y) / 2)
    const next = { row: place?.row ?? point.row, column: place?.column ?? point.column }
    if (next.row === point.row && next.column === point.column) return
    point = next
    onMove(point)
  }

  function onFrame(): void {
    if (listening.signal.aborted) return
    if (mouse) follow(mouse)
    requestAnimationFrame(onFrame)
  }

  function end(event: MouseEvent): void {
    listening.abort()
    if (mouse) follow(event)
    onEnd?.(point)
  }

  const { signal } = listening
  window.addEventListener('mousemove', (event) => (mouse = event), { signal })
  window.addEventListener('mouseup', end, { signal })
  window.addEventListener('blur', () => listening.abort(), { signal })
  requestAnimationFrame(onFrame)
}
