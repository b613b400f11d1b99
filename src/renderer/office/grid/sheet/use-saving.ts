import { useMutation, useQueryClient } from '@tanstack/react-query'
import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { EditableRecords } from '@renderer/api/office-api'
import { keys } from '../../data/query-keys'
import { describeError } from '../../ui/describe-error'
import { useToast } from '../../ui/use-toast'
import type { DraftStore } from './draft-store'
import { type Drafts, type ListedDraft, listDrafts, withoutSaved, withRevised } from './drafts'
import {
  type CellConflict,
  type Objections,
  objectionsOfError,
  objectionsOfRows,
  saveDrafts,
} from './save-drafts'

export interface SavingOptions<Item> {
  records: EditableRecords
  store: DraftStore<Item>
  nameOf: (item: Item) => string
  /** Keeps the text of a cell that is still open. */
  endTyping: () => void
  /** Waits for pastes on their way, and judges the wrong cells again. */
  settle: () => Promise<unknown>
  showWrong: (draft: ListedDraft<Item>) => void
}

/** Saves all of a grid's edits together. Whatever goes wrong, they stay as they were typed. */
export function useSaving<Item>({
  records,
  store,
  nameOf,
  endTyping,
  settle,
  showWrong,
}: SavingOptions<Item>) {
  const { t } = useTranslation('sheet')
  const toast = useToast()
  const queryClient = useQueryClient()
  const [isSaving, setIsSaving] = useState(false)
  const [conflicts, setConflicts] = useState<CellConflict[]>([])
  // A ref, because two presses can arrive before React has drawn the first.
  const isLocked = useRef(false)
  const { mutateAsync } = useMutation({
    mutationFn: (drafts: Drafts<Item>) => saveDrafts(records, drafts, nameOf),
  })

  function showFirstProblem(): boolean {
    const wrong = listDrafts(store.read()).find(({ cell }) => cell.problem)
    if (wrong) showWrong(wrong)
    return wrong !== undefined
  }

  function raise({ refused, conflicts: found }: Objections): void {
    store.amend(
      withRevised(store.read(), refused, (cell, { error }) => ({ ...cell, problem: describeError(error) })),
    )
    if (found.length > 0) setConflicts(found)
    else showFirstProblem()
  }

  async function send(drafts: Drafts<Item>): Promise<void> {
    const saved = await mutateAsync(drafts)
    // The marks stay until the rows hold the new values, or the old ones would show for a moment.
    await queryClient.refetchQueries(
      { queryKey: [...keys.shop, records], type: 'active' },
      { cancelRefetch: false },
    )
    const failed = new Set(saved.rows?.filter(({ outcome }) => outcome === 'failed').map(({ id }) => id))
    store.restart(
      withoutSaved(
        store.read(),
        listDrafts(drafts).filter(({ id }) => !failed.has(id)),
      ),
    )

    const objections = objectionsOfRows(drafts, saved.rows)
    if (failed.size > 0) raise(objections)
    const words = t('saved', { count: drafts.size - failed.size })
    if (objections.conflicts.length === 0)
      toast.success(words, failed.size > 0 ? saved : { activityId: saved.activityId })
  }

  async function trySaving(): Promise<void> {
    endTyping()
    await settle()
    const drafts = store.read()
    if (drafts.size === 0 || showFirstProblem()) return
    try {
      await send(drafts)
    } catch (error) {
      const objections = objectionsOfError(drafts, error)
      if (objections.refused.length + objections.conflicts.length > 0) raise(objections)
      else toast.failure(t('notSaved', { reason: describeError(error) }))
    }
  }

  function save(): void {
    if (isLocked.current) return
    isLocked.current = true
    setIsSaving(true)
    void trySaving().finally(() => {
      isLocked.current = false
      setIsSaving(false)
    })
  }

  return {
    save,
    isSaving,
    conflicts,
    /** Saves again, without the cells where the colleague's value was chosen. The others may now replace theirs. */
    settleConflicts(takenFromThem: ReadonlySet<CellConflict>): void {
      store.step(
        withRevised(store.read(), conflicts, (cell, conflict) =>
          takenFromThem.has(conflict)
            ? undefined
            : { ...cell, seen: { ...cell.seen, [cell.column.edit.field]: conflict.now } },
        ),
      )
      setConflicts([])
      save()
    },
    dismissConflicts: (): void => setConflicts([]),
  }
}
