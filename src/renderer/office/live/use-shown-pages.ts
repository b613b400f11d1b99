import { useState } from 'react'
import type { Page } from '@shared/models'
import { isOwnDoing } from '../data/query-client'
import { noShift, readingOf, shiftBetween } from './row-shift'
import { changedIds, useFresh } from './use-fresh'

/** By the index of each page's first row. */
type Pages<Item> = ReadonlyMap<number, Page<Item>>

interface Latest<Item> {
  /** Changes with the search, the filters and the sort. Undefined while the pages are still the previous list's. */
  listHash: string | undefined
  isNewestFirst: boolean
  total: number
  pages: Pages<Item>
  /** Whether some of the pages may be from before a change, and others from after it. */
  isUneven: boolean
}

function read<Item extends { id: string }>(total: number, pages: Pages<Item>) {
  const placed = [...pages]
    .toSorted(([a], [b]) => a - b)
    .flatMap(([start, { items }]) => items.map((item, offset): [number, Item] => [start + offset, item]))
  return readingOf(total, placed)
}

/** The rows to draw. A change replaces all their pages at once, and comes with the way that the rows have moved. */
export function useShownPages<Item extends { id: string }>(latest: Latest<Item>) {
  const { listHash, isNewestFirst } = latest
  const { isFresh, markFresh } = useFresh()
  const [shown, setShown] = useState(() => ({
    listHash,
    pages: latest.pages,
    reading: read(latest.total, latest.pages),
    shift: noShift,
  }))

  const isSameList = listHash !== undefined && listHash === shown.listHash
  const isHeld = isSameList && latest.isUneven
  const total = isHeld ? shown.reading.total : latest.total
  // Scrolling goes on meanwhile, through the pages that agree with those on screen.
  const fitting = [...latest.pages].filter(([, page]) => page.total === total)
  const pages = new Map(isHeld ? [...fitting, ...shown.pages] : latest.pages)

  const replaced = [...pages].filter(([start, page]) => shown.pages.get(start) !== page)
  const isUpToDate = replaced.length === 0 && pages.size === shown.pages.size && total === shown.reading.total
  if (isUpToDate && listHash === shown.listHash) return { ...shown.reading, shift: shown.shift, isFresh }

  const reading = read(total, pages)
  let { shift } = shown
  if (isSameList && (total !== shown.reading.total || replaced.some(([start]) => shown.pages.has(start)))) {
    shift = shiftBetween(shown.reading, reading, { isNews: !isOwnDoing(), isNewestFirst })
    markFresh([...shift.arrived, ...changedIds(shown.reading.rows.values(), reading.rows.values())])
  }
  setShown({ listHash, pages, reading, shift })
  return { ...reading, shift, isFresh }
}
