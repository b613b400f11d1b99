import { useMutation } from '@tanstack/react-query'
import { App, Button } from 'antd'
import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import type { Saved } from '@renderer/api/editor'
import { api } from '../api'
import { isRefusal } from '../data/query-client'
import { describeError } from './describe-error'
import styles from './toast.module.css'

const look = { className: styles.toast, classNames: { title: styles.title } }

export function useToast() {
  const { notification } = App.useApp()
  return useMemo(
    () => ({
      /** Given what a save answered, the toast offers to undo it. */
      success(words: string, { activityId }: Saved = {}): void {
        const title = (
          <>
            <span>{words}</span>
            {activityId && <UndoButton activityId={activityId} />}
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
    [notification],
  )
}

function UndoButton({ activityId }: { activityId: string }) {
  const { t } = useTranslation('office')
  const toast = useToast()
  const undo = useMutation({
    mutationFn: () => api.activity.undo(activityId),
    onSuccess() {
      toast.dismiss(activityId)
      toast.success(t('undo.done'))
    },
    onError: (error) => toast.failure(isRefusal(error, 'conflict') ? t('undo.conflict') : error),
  })
  return (
    <Button size="small" loading={undo.isPending} onClick={() => undo.mutate()}>
      {t('undo.action')}
    </Button>
  )
}
