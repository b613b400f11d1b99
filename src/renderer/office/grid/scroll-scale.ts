/** Browsers cap an element's height, some at about twice this. */
export const tallestBodyPx = 8_000_000

/** Maps between the scrollbar and a list that may be taller than an element can be. */
export function scrollScale(listHeight: number, viewHeight: number) {
  const bodyHeight = Math.min(listHeight, tallestBodyPx)
  const listTravel = Math.max(0, listHeight - viewHeight)
  // On a zoomed page the scrollbar can stop a fraction short of its end, which would cut the last row.
  const scrollTravel = bodyHeight - viewHeight - 1
  const ratio = bodyHeight === listHeight ? 1 : listTravel / scrollTravel
  return {
    bodyHeight,
    /** How far down the list the view begins at this scroll position. */
    toListOffset: (scrollTop: number): number => Math.min(scrollTop * ratio, listTravel),
    toScrollTop: (listOffset: number): number => listOffset / ratio,
  }
}

export type ScrollScale = ReturnType<typeof scrollScale>

/** The nearest scroll position that shows the whole of a row. Rounding errs towards showing more. */
export function scrollTopToShow(
  row: { start: number; end: number },
  view: { scrollTop: number; height: number },
  scale: ScrollScale,
): number {
  const viewStart = scale.toListOffset(view.scrollTop)
  if (row.start < viewStart) return Math.floor(scale.toScrollTop(row.start))
  if (row.end > viewStart + view.height) return Math.ceil(scale.toScrollTop(row.end - view.height))
  return view.scrollTop
}
