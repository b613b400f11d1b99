import { useMutation } from '@tanstack/react-query'
import { App, Button } from 'antd'
import { useEffect, useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import type { SavedRows } from '@renderer/api/editor'
import { api } from '../api'
import { isRefusal } from '../data/query-client'
import { describeError } from './describe-error'
import { RowReport } from './row-report'
import styles from './toast.module.css'
import { useShortcut } from './use-shortcut'

const look = { className: styles.toast, classNames: { title: styles.title } }

export function useToast() {
  const { modal, notification } = App.useApp()
  return useMemo(
    () => ({
      /** Given what a save answered, the toast offers to undo it. A change that went row by row gets a report. */
      success(words: string, { activityId, rows }: Partial<SavedRows> = {}): void {
        if (rows) return void modal.info({ title: words, icon: null, content: <RowReport rows={rows} /> })
        const title = (
          <>
            <span>{words}</span>
            {activityId && <UndoButton activityId={activityId} isInToast />}
          </>
        )
        notification.success({ ...look, key: activityId, title, role: 'status' })
      },
      /** Takes an error, or words that are ready to show. */
      failure(reason: unknown): void {
        const title = typeof reason === 'string' ? reason : describeError(reason)
        notification.error({ ...look, key: title, title })
      },
      dismiss: (activityId: string): void => notification.destroy(activityId),
    }),
    [modal, notification],
  )
}

/** The undos of the toasts on screen, oldest first. Ctrl+Z takes the newest. */
const offers = new Set<() => void>()

function undoNewest(): void {
  const newest = [...offers].at(-1)
  if (!newest) return
  offers.delete(newest)
  newest()
}

interface UndoButtonProps {
  activityId: string
  isInToast?: boolean
  /** Words in place of Undo. */
  children?: string
}

export function UndoButton({ activityId, isInToast = false, children }: UndoButtonProps) {
  const { t } = useTranslation('office')
  const toast = useToast()
  const { mutate: undo, isPending } = useMutation({
    mutationFn: () => api.activity.undo(activityId),
    onSuccess() {
      toast.dismiss(activityId)
      toast.success(t('undo.done'))
    },
    onError: (error) => toast.failure(isRefusal(error, 'conflict') ? t('undo.conflict') : error),
  })

  useEffect(() => {
    if (!isInToast) return
    offers.add(undo)
    return () => void offers.delete(undo)
  }, [isInToast, undo])
  useShortcut(isInToast ? ['mod+z'] : [], undoNewest, { inDialogs: true })

  return (
    <Button size="small" loading={isPending} onClick={() => undo()}>
      {children ?? t('undo.action')}
    </Button>
  )
}
