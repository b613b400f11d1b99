import { useCallback, useEffectEvent, useLayoutEffect, useRef } from 'react'
import type { Listed, RowAction } from '../grid/columns'
import type { Rows } from '../grid/use-rows'
import type { Shift } from './row-shift'
import { useHold } from './use-hold'

type ActionsFor<Item> = (item: Item) => RowAction[]

/** A colleague's change can put another record in a row's place, or another step on its button. Such a row is held. */
export function useSteadyActions<Item extends Listed>(
  actionsFor: ActionsFor<Item> | undefined,
  rows: Rows<Item>,
  inView: { first: number; last: number },
): ActionsFor<Item> | undefined {
  const { hold, unlessHeld } = useHold()
  const drawn = useRef({ itemAt: rows.itemAt, ...inView })

  const holdSurprises = useEffectEvent(({ isNews, indexNow }: Shift) => {
    if (!isNews || !actionsFor) return
    const offerOf = (item: Item): string => [item.id, ...actionsFor(item).map(({ label }) => label)].join()
    const { itemAt, first, last } = drawn.current
    for (let index = first; index <= last; index += 1) {
      const was = itemAt(index)
      const now = rows.itemAt(Math.min(indexNow(index), rows.total - 1))
      if (was && now && offerOf(was) !== offerOf(now)) hold(now.id)
    }
  })
  useLayoutEffect(() => holdSurprises(rows.shift), [rows.shift])
  useLayoutEffect(() => {
    drawn.current = { itemAt: rows.itemAt, ...inView }
  })

  const steadyActionsFor = useCallback(
    (item: Item): RowAction[] =>
      (actionsFor?.(item) ?? []).map((action) => ({
        ...action,
        run: () => unlessHeld(item.id, action.run),
      })),
    [actionsFor, unlessHeld],
  )
  return actionsFor && steadyActionsFor
}
