import { observeElementOffset, useVirtualizer } from '@tanstack/react-virtual'
import { type RefObject, useState } from 'react'
import { scrollScale, scrollTopToShow } from './scroll-scale'

export const rowHeight = 44
export const headingHeight = 36

const viewHeightOf = (scroller: HTMLElement | null): number =>
  Math.max(0, (scroller?.clientHeight ?? 0) - headingHeight)

const scaleOf = (scroller: HTMLElement | null, count: number) =>
  scrollScale(count * rowHeight, viewHeightOf(scroller))

/** The few rows to draw out of `count`, and where. The virtualiser is told list offsets, not scroll positions. */
export function useVirtualRows(scroller: RefObject<HTMLElement | null>, count: number) {
  // How far the list has run ahead of the scrollbar: 0 unless the list is scaled.
  const [lead, setLead] = useState(0)

  // oxlint-disable-next-line react/incompatible-library -- the virtualiser stays in this hook, where nothing is memoised
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 8,
    observeElementOffset: (instance, report) =>
      observeElementOffset(instance, (scrollTop, isScrolling) => {
        const scale = scaleOf(instance.scrollElement, instance.options.count)
        const listOffset = scale.toListOffset(scrollTop)
        setLead(scale.bodyHeight < instance.getTotalSize() ? Math.round(listOffset - scrollTop) : 0)
        report(listOffset, isScrolling)
      }),
  })

  return {
    slots: virtualizer.getVirtualItems().map(({ index, start }) => ({ index, top: start - lead })),
    bodyHeight: scaleOf(null, count).bodyHeight,
    rowsPerView: () => Math.max(1, Math.floor(viewHeightOf(scroller.current) / rowHeight)),
    firstInView: () => Math.ceil((virtualizer.scrollOffset ?? 0) / rowHeight),
    show(index: number): void {
      const element = scroller.current
      if (!element) return
      const row = { start: index * rowHeight, end: (index + 1) * rowHeight }
      const view = { scrollTop: element.scrollTop, height: viewHeightOf(element) }
      element.scrollTo({ top: scrollTopToShow(row, view, scaleOf(element, count)) })
    },
  }
}
