import type { CSSProperties } from 'react'
import { headingHeight, rowHeight } from './use-virtual-rows'

interface Track {
  width: number
  grow?: number
  isPinned?: boolean
}

const tickWidth = 40
const actionWidth = 30
const actionsPadding = 6
const totalWidth = (tracks: Track[]): number => tracks.reduce((sum, { width }) => sum + width, 0)

/** The widths of a grid's columns, and where the pinned ones stop, as CSS variables. */
export function tracksStyle(columns: Track[], has: { ticks: boolean; actions: number }): CSSProperties {
  const ticks = has.ticks ? [{ width: tickWidth }] : []
  // Where no column takes the spare width, the last track does, so that the actions stay at the edge.
  const spare = columns.some(({ grow }) => grow) ? 0 : 1
  const actions = has.actions > 0 ? [{ width: has.actions * actionWidth + actionsPadding, grow: spare }] : []
  const tracks: Track[] = [...ticks, ...columns, ...actions]
  const pinned = columns.filter(({ isPinned }) => isPinned)
  // A grid scrolls sideways only once every column is at its least width.
  const stopOf = (position: number): number => totalWidth([...ticks, ...pinned.slice(0, position)])
  const sizes = tracks.map(({ width, grow }) => (grow ? `minmax(${width}px, ${grow}fr)` : `${width}px`))
  return {
    '--tracks': sizes.join(' '),
    '--least-width': `${totalWidth(tracks)}px`,
    '--row-height': `${rowHeight}px`,
    '--heading-height': `${headingHeight}px`,
    '--pinned-width': `${pinned.length > 0 ? stopOf(pinned.length) : 0}px`,
    ...Object.fromEntries(pinned.map((_, position) => [`--stop-${position}`, `${stopOf(position)}px`])),
  } as CSSProperties
}

export const pinStyle = (isPinned: boolean, position: number): CSSProperties | undefined =>
  isPinned ? { insetInlineStart: `var(--stop-${position})` } : undefined
