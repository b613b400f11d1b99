import { useLayoutEffect, useMemo, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { isOwnDoing } from '../data/query-client'
import { useToast } from '../ui/use-toast'

/** How long it takes to notice a change. A press meanwhile was meant for what was there before. */
const noticingMs = 1200

/** Holds back the actions on a record that has just changed under someone's hand, and tells them so. */
export function useHold() {
  const { t } = useTranslation('office')
  const toast = useToast()
  const heldUntil = useRef(new Map<string, number>())
  return useMemo(
    () => ({
      hold: (id: string): void => void heldUntil.current.set(id, Date.now() + noticingMs),
      unlessHeld(id: string, action: () => void): void {
        if (Date.now() < (heldUntil.current.get(id) ?? 0)) toast.notice(t('grid.justChanged'))
        else action()
      },
    }),
    [t, toast],
  )
}

/** The same for one record on screen, whenever a colleague changes its `state`. */
export function useHoldOn(id: string, state: string): (action: () => void) => void {
  const { hold, unlessHeld } = useHold()
  const seen = useRef(state)
  useLayoutEffect(() => {
    if (seen.current !== state && !isOwnDoing()) hold(id)
    seen.current = state
  }, [id, state, hold])
  return (action) => unlessHeld(id, action)
}
