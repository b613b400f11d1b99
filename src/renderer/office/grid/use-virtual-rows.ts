import { observeElementOffset, useVirtualizer } from '@tanstack/react-virtual'
import { type RefObject, useDeferredValue, useEffect, useRef, useState } from 'react'
import { scrollScale, scrollTopToShow, tallestBodyPx } from './scroll-scale'

export const rowHeight = 44
export const headingHeight = 36

const viewHeightOf = (scroller: HTMLElement | null): number =>
  Math.max(0, (scroller?.clientHeight ?? 0) - headingHeight)

const scaleOf = (scroller: HTMLElement | null, count: number) =>
  scrollScale(count * rowHeight, viewHeightOf(scroller))

/** Blank space before and after the rows, in pixels. It lets a row stay put where scrolling alone cannot. */
function setSlack(scroller: HTMLElement, before: number, after: number): void {
  scroller.style.setProperty('--slack', before + after > 0 ? `${before}px ${after}px` : null)
}

/** In a scaled list, the browser's own turn of the wheel would pass more rows than the view shows. */
function useUnscaledWheel(scroller: RefObject<HTMLElement | null>, count: number): void {
  useEffect(() => {
    const element = scroller.current
    if (!element || count * rowHeight <= tallestBodyPx) return undefined
    // A touchpad's small moves add up to less than a pixel of the scrollbar.
    let owed = 0
    function onWheel(event: WheelEvent): void {
      if (event.ctrlKey || event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) return
      event.preventDefault()
      owed += scaleOf(element, count).toScrollTop(event.deltaY)
      element?.scrollBy(0, Math.trunc(owed))
      owed %= 1
    }
    element.addEventListener('wheel', onWheel, { passive: false })
    return () => element.removeEventListener('wheel', onWheel)
  }, [scroller, count])
}

export type VirtualRows = ReturnType<typeof useVirtualRows>

/** The few rows to draw out of `count`, and where. The virtualiser is told list offsets, not scroll positions. */
export function useVirtualRows(scroller: RefObject<HTMLElement | null>, count: number) {
  // How far the list has run ahead of the scrollbar: 0 unless the list is scaled.
  const [lead, setLead] = useState(0)

  // The element's own is of no use once the list has changed: the browser cuts it to the new height.
  const offset = useRef(0)
  useUnscaledWheel(scroller, count)

  // oxlint-disable-next-line react/incompatible-library -- the virtualiser stays in this hook, where nothing is memoised
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    // The rows out of sight can wait until those in sight are drawn.
    overscan: useDeferredValue(8, 0),
    // Until it is measured. With no height, the first drawing would have no rows.
    initialRect: { width: innerWidth, height: innerHeight / 2 },
    observeElementOffset: (instance, report) =>
      observeElementOffset(instance, (scrollTop, isScrolling) => {
        const scale = scaleOf(instance.scrollElement, instance.options.count)
        const listOffset = scale.toListOffset(scrollTop)
        const isScaled = scale.bodyHeight < instance.getTotalSize()
        setLead(isScaled ? Math.round(listOffset - scrollTop) : 0)
        if (scrollTop > 0 || offset.current > 0) {
          // Slack before the rows is not to be scrolled through, and slack after them has done its work at the top.
          if (offset.current < 0 || scrollTop === 0) dropSlack()
          offset.current = isScaled ? listOffset : scrollTop
        }
        report(listOffset, isScrolling)
      }),
  })

  function dropSlack(): void {
    if (scroller.current) setSlack(scroller.current, 0, 0)
    offset.current = Math.max(0, offset.current)
  }

  return {
    slots: virtualizer.getVirtualItems().map(({ index, start }) => ({ index, top: start - lead })),
    bodyHeight: scaleOf(null, count).bodyHeight,
    rowsPerView: () => Math.max(1, Math.floor(viewHeightOf(scroller.current) / rowHeight)),
    firstInView: () => Math.ceil((virtualizer.scrollOffset ?? 0) / rowHeight),
    /** How far down the list the view begins. Negative while there is slack before the rows. */
    offset: (): number => offset.current,
    dropSlack,
    /** Begins the view at this offset, with slack where it is needed and allowed. */
    moveTo(wanted: number, mayAddSlack: { before: boolean; after: boolean }): void {
      const element = scroller.current
      if (!element) return
      const overhang = wanted + viewHeightOf(element) - count * rowHeight
      const before = mayAddSlack.before ? Math.max(0, -wanted) : 0
      const after = mayAddSlack.after && wanted > 0 ? Math.max(0, overhang) : 0
      setSlack(element, before, after)
      element.scrollTo({ top: scaleOf(element, count).toScrollTop(wanted) })
      offset.current = element.scrollTop > 0 ? wanted - Math.max(0, overhang - after) : -before
    },
    show(index: number): void {
      const element = scroller.current
      if (!element) return
      dropSlack()
      const row = { start: index * rowHeight, end: (index + 1) * rowHeight }
      const view = { scrollTop: element.scrollTop, height: viewHeightOf(element) }
      element.scrollTo({ top: scrollTopToShow(row, view, scaleOf(element, count)) })
    },
  }
}
