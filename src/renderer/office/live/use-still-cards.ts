import { useState } from 'react'
import { isOwnDoing } from '../data/query-client'
import { changedIds, useFresh } from './use-fresh'

/**
 * A page of cards cannot scroll to make up for a new one. So while the pointer is on it, a colleague's changes show in
 * the cards that are there, and cards come and go once the pointer has left. `pageHash` tells one page from another.
 */
export function useStillCards<Item extends { id: string }>(pageHash: string | undefined, latest?: Item[]) {
  const { isFresh, markFresh } = useFresh()
  const [isPointedAt, setIsPointedAt] = useState(false)
  const [shown, setShown] = useState({ pageHash, latest, cards: latest })

  const isSamePage = pageHash !== undefined && pageHash === shown.pageHash
  const isHeld = shown.cards !== shown.latest
  if (pageHash !== shown.pageHash || latest !== shown.latest || (isHeld && !isPointedAt)) {
    const staysPut = isSamePage && isPointedAt && !isOwnDoing()
    const inPlace = shown.cards?.map((card) => latest?.find(({ id }) => id === card.id) ?? card)
    const cards = staysPut ? inPlace : latest
    if (isSamePage) markFresh(changedIds(shown.cards ?? [], cards ?? []))
    setShown({ pageHash, latest, cards })
  }

  return {
    cards: shown.cards ?? [],
    isFresh,
    pointing: { onPointerMove: () => setIsPointedAt(true), onPointerLeave: () => setIsPointedAt(false) },
  }
}
