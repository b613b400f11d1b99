import { useEffect, useState } from 'react'
import { isOwnDoing } from '../data/query-client'

const markMs = 4000
const none: ReadonlySet<string> = new Set()

/** The ids of `after` that `before` holds with other values. */
export function changedIds<Item extends { id: string }>(
  before: Iterable<Item>,
  after: Iterable<Item>,
): string[] {
  const known = new Map([...before].map((item) => [item.id, item]))
  const differs = (item: Item, was = item): boolean =>
    was !== item && JSON.stringify(was) !== JSON.stringify(item)
  return [...after].filter((item) => differs(item, known.get(item.id))).map(({ id }) => id)
}

/** The records that someone else has just changed. Marks go a few seconds after the last change. */
export function useFresh() {
  const [ids, setIds] = useState(none)
  useEffect(() => {
    if (ids === none) return
    const timer = setTimeout(() => setIds(none), markMs)
    return () => clearTimeout(timer)
  }, [ids])

  return {
    isFresh: (id: string): boolean => ids.has(id),
    markFresh(changed: string[]): void {
      if (changed.length > 0 && !isOwnDoing()) setIds(new Set([...ids, ...changed]))
    },
  }
}
