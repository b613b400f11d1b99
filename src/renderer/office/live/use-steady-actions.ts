import { useCallback, useEffectEvent, useLayoutEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import type { Listed, RowAction } from '../grid/columns'
import type { Rows } from '../grid/use-rows'
import { useToast } from '../ui/use-toast'
import type { Shift } from './row-shift'
import { noticingMs } from './use-just-changed'

type ActionsFor<Item> = (item: Item) => RowAction[]

/**
 * A colleague's change can put another record in a row's place, or another step on its button.
 * A press in the moment after was meant for what was there before, so it is answered with a notice instead.
 */
export function useSteadyActions<Item extends Listed>(
  actionsFor: ActionsFor<Item> | undefined,
  rows: Rows<Item>,
  inView: { first: number; last: number },
): ActionsFor<Item> | undefined {
  const { t } = useTranslation('office')
  const toast = useToast()
  const drawn = useRef({ itemAt: rows.itemAt, ...inView })
  const heldUntil = useRef(new Map<string, number>())

  const holdSurprises = useEffectEvent(({ isNews, indexNow }: Shift) => {
    if (!isNews || !actionsFor) return
    const offerOf = (item: Item): string => [item.id, ...actionsFor(item).map(({ label }) => label)].join()
    const { itemAt, first, last } = drawn.current
    for (let index = first; index <= last; index += 1) {
      const was = itemAt(index)
      const now = rows.itemAt(Math.min(indexNow(index), rows.total - 1))
      if (was && now && offerOf(was) !== offerOf(now)) heldUntil.current.set(now.id, Date.now() + noticingMs)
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
        run() {
          if (Date.now() < (heldUntil.current.get(item.id) ?? 0)) toast.notice(t('grid.justChanged'))
          else action.run()
        },
      })),
    [actionsFor, t, toast],
  )
  return actionsFor && steadyActionsFor
}
