import { useState } from 'react'
import type { Photo } from '../batch/batch'

export type PhotoSelection = ReturnType<typeof usePhotoSelection>

/** As in a file manager. `photos` are in the sheet's order. */
export function usePhotoSelection(photos: Photo[]) {
  const [{ ids, anchor, current }, setState] = useState<{
    ids: Set<string>
    anchor?: string
    current?: string
  }>({ ids: new Set() })
  const indexOf = (id?: string): number => photos.findIndex((photo) => photo.id === id)

  function pick(id: string, how: 'only' | 'toggle' | 'extend' = 'only'): void {
    if (how === 'extend' && indexOf(anchor) !== -1) {
      const [from, to] = [indexOf(anchor), indexOf(id)]
      const between = photos.slice(Math.min(from, to), Math.max(from, to) + 1)
      return setState({ ids: new Set(between.map((photo) => photo.id)), anchor, current: id })
    }
    const next = new Set(how === 'toggle' ? ids : [])
    if (!next.delete(id)) next.add(id)
    setState({ ids: next, anchor: id, current: id })
  }

  return {
    ids,
    selected: photos.filter(({ id }) => ids.has(id)),
    currentId: indexOf(current) === -1 ? photos[0]?.id : current,
    pick,
    set: (chosen: Photo[]) => setState({ ids: new Set(chosen.map(({ id }) => id)), anchor, current }),
  }
}
