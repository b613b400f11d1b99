import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react'
import type { Rows } from '../grid/use-rows'
import { headingHeight, rowHeight, type VirtualRows } from '../grid/use-virtual-rows'

interface Place {
  scroller: RefObject<HTMLElement | null>
  queryHash: string
  virtual: VirtualRows
  rows: Rows<unknown>
  /** The keyboard's row, now and before the rows last moved. Without one, -1. */
  cursor: { row: number; rowBefore: number }
}

/**
 * Keeps one row still on screen while others come and go above it: the row under the pointer, or else the keyboard's,
 * or else the first in view. At the top of a list that nobody is pointing at, new rows simply appear.
 */
export function usePlace({ scroller, queryHash, virtual, rows, cursor }: Place) {
  const pointerY = useRef<number>(undefined)
  const [arrivedAbove, setArrivedAbove] = useState(0)

  const keepPlace = useEffectEvent(({ isNews, indexNow, arrived }: Rows<unknown>['shift']) => {
    const element = scroller.current
    if (!element) return
    const offset = virtual.offset()
    const first = Math.max(0, Math.ceil(offset / rowHeight))

    function heldRow(): number | undefined {
      const y = (pointerY.current ?? -1) - (element?.getBoundingClientRect().top ?? 0) - headingHeight
      const pointed = Math.floor((offset + y) / rowHeight)
      if (y >= 0 && pointed >= 0 && indexNow(pointed) < rows.total) return pointed
      const isCursorInView =
        cursor.rowBefore >= Math.max(0, first - 1) && cursor.rowBefore <= first + virtual.rowsPerView()
      return isCursorInView ? cursor.rowBefore : undefined
    }

    // What this person has just added or removed is meant to show.
    const held = isNews ? heldRow() : undefined
    if (!isNews) virtual.dropSlack()
    if (held === undefined && offset <= 0) return
    const anchor = held ?? first
    const moved = indexNow(anchor) - anchor
    if (moved === 0 && held === undefined) return

    const isPointing = held !== undefined && pointerY.current !== undefined
    virtual.moveTo(offset + moved * rowHeight, { before: isPointing, after: held !== undefined })
    const above = Math.max(0, Math.ceil(virtual.offset() / rowHeight))
    const added = isNews && arrived.length > 0 ? Math.max(0, above - first) : 0
    setArrivedAbove((count) => Math.min(count + added, above))
  })
  useLayoutEffect(() => keepPlace(rows.shift), [rows.shift])

  const startAtTop = useEffectEvent(() => virtual.moveTo(0, { before: false, after: false }))
  useLayoutEffect(() => startAtTop(), [queryHash])

  const onPointerLeave = useEffectEvent(() => {
    pointerY.current = undefined
    if (virtual.offset() < 0 || cursor.row < 0) virtual.dropSlack()
  })
  const onScroll = useEffectEvent(() => {
    if ((scroller.current?.scrollTop ?? 0) < rowHeight / 2) setArrivedAbove(0)
  })
  useEffect(() => {
    const listening = new AbortController()
    const options = { signal: listening.signal, passive: true }
    const element = scroller.current
    element?.addEventListener('pointermove', ({ clientY }) => void (pointerY.current = clientY), options)
    element?.addEventListener('pointerleave', () => onPointerLeave(), options)
    // Someone who has taken to the keyboard is not aiming with the pointer that they left there.
    window.addEventListener('keydown', () => void (pointerY.current = undefined), options)
    element?.addEventListener('scroll', () => onScroll(), options)
    return () => listening.abort()
  }, [scroller])

  return {
    /** How many rows have arrived above the view since the top of the list was last seen. */
    arrivedAbove,
    showArrivals: (): void => virtual.show(0),
  }
}
