import { type RefObject, useEffect, useEffectEvent, useMemo, useState, useSyncExternalStore } from 'react'
import { isOnTop } from '../../ui/layers'
import { isInTextField, shortcutOf } from '../../ui/use-shortcut'
import { focusGrid } from '../grid-focus'
import { ConflictsDialog } from './conflicts-dialog'
import { firstDifference } from './draft-store'
import { type CellKey, type ListedDraft, listDrafts, without } from './drafts'
import { ReviewDialog } from './review-dialog'
import { SaveBar } from './save-bar'
import type { Reveal } from './use-reveal'
import { type SavingOptions, useSaving } from './use-saving'

interface EditsPanelProps<Item> extends Omit<SavingOptions<Item>, 'showWrong'> {
  jumpTo: Reveal['jumpTo']
  /** A paste or a fill is waiting for its rows. */
  isReading: boolean
  underCursor: CellKey | undefined
  scroller: RefObject<HTMLElement | null>
}

/** What can be done with a grid's unsaved edits as a whole: review, take back, discard and save. */
export function EditsPanel<Item>(props: EditsPanelProps<Item>) {
  const { store, nameOf, underCursor, scroller, isReading, jumpTo } = props
  const [isReviewing, setIsReviewing] = useState(false)
  const saving = useSaving({ ...props, showWrong: goTo })
  const drafts = useSyncExternalStore(store.subscribe, store.read)
  const listed = useMemo(() => listDrafts(drafts), [drafts])
  const wrong = useMemo(() => listed.filter(({ cell }) => cell.problem), [listed])

  function travel(way: 'undo' | 'redo'): void {
    const before = store.read()
    store.travel(way)
    const after = store.read()
    const key = firstDifference(before, after) ?? firstDifference(after, before)
    const place = key && (before.get(key.id) ?? after.get(key.id))?.place
    if (key && place) jumpTo(key, place)
  }

  /** The bar leaves with the edits, so it passes the keyboard on. */
  function saveFromBar(): void {
    saving.save()
    focusGrid()
  }

  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const shortcut = shortcutOf(event)
    if (!['mod+s', 'mod+z', 'mod+y'].includes(shortcut) || !isOnTop(scroller.current)) return undefined
    const target = event.target instanceof Element ? event.target : null
    const isInGrid = scroller.current?.parentElement?.contains(target)
    if (shortcut === 'mod+s') {
      if (drafts.size > 0 && target?.closest('[role=toolbar]')) return saveFromBar
      return isInGrid || (drafts.size > 0 && !target?.closest('form')) ? saving.save : undefined
    }
    if (isInTextField(event)) return undefined
    // The step that is on its way is the one meant, so the key must not undo the one before it.
    if (saving.isSaving || isReading) return () => {}
    const way = shortcut === 'mod+y' || event.shiftKey ? 'redo' : 'undo'
    return store.can(way) ? () => travel(way) : undefined
  }

  // Before the page's own listeners, which save a form or undo a saved change when the key is left to them.
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const action = actionFor(event)
    if (!action) return
    event.preventDefault()
    action()
  })
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event)
    window.addEventListener('keydown', listener, true)
    return () => window.removeEventListener('keydown', listener, true)
  }, [])

  /** The edits of a record that has left the list can still be seen, and discarded, in the review. */
  function goTo(draft: ListedDraft<Item>): void {
    const isThere = jumpTo(draft, draft.row.place)
    setIsReviewing(!isThere)
    if (isThere) focusGrid()
  }

  if (drafts.size === 0) {
    if (isReviewing) setIsReviewing(false)
    return null
  }
  const wrongAt = wrong.findIndex(
    ({ id, columnId }) => id === underCursor?.id && columnId === underCursor.columnId,
  )
  const nextWrong = wrong[(wrongAt + 1) % wrong.length]
  return (
    <>
      <SaveBar
        editCount={listed.length}
        wrongCount={wrong.length}
        shown={(wrong[wrongAt] ?? wrong[0])?.cell}
        isSaving={saving.isSaving}
        onNextWrong={() => nextWrong && goTo(nextWrong)}
        onReview={() => setIsReviewing(true)}
        onDiscard={() => {
          store.step(new Map())
          focusGrid()
        }}
        onSave={saveFromBar}
      />
      {isReviewing && (
        <ReviewDialog
          drafts={[...wrong, ...listed.filter(({ cell }) => !cell.problem)]}
          nameOf={nameOf}
          onGoTo={goTo}
          onDiscard={(cells) => store.step(without(store.read(), cells))}
          onClose={() => setIsReviewing(false)}
        />
      )}
      {saving.conflicts.length > 0 && (
        <ConflictsDialog
          conflicts={saving.conflicts}
          drafts={drafts}
          nameOf={nameOf}
          onSettle={saving.settleConflicts}
          onCancel={saving.dismissConflicts}
        />
      )}
    </>
  )
}
