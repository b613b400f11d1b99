import { LoadingOutlined } from '@ant-design/icons'
import { App } from 'antd'
import { type ReactNode, useMemo } from 'react'
import type { SavedRows } from '@renderer/api/editor'
import { UndoButton } from '../activity/undo-button'
import { type Direction, type Step, undoStack } from '../activity/undo-stack'
import { describeError } from './describe-error'
import { RowReport } from './row-report'
import styles from './toast.module.css'

const look = { className: styles.toast, classNames: { title: styles.title } }

const titleOf = (words: ReactNode, button: ReactNode) => (
  <>
    <span>{words}</span>
    {button}
  </>
)

export function useToast() {
  const { modal, notification } = App.useApp()
  return useMemo(
    () => ({
      /** Given what a save answered, the toast and Ctrl+Z offer to undo it. A change that went row by row gets a report. */
      success(words: string, { activityId, rows }: Partial<SavedRows> = {}): void {
        if (rows) return void modal.info({ title: words, icon: null, content: <RowReport rows={rows} /> })
        if (activityId) undoStack.remember({ activityId, words })
        const title = titleOf(words, activityId && <UndoButton step={{ activityId, words }} />)
        notification.success({ ...look, key: activityId, title, role: 'status' })
      },
      /** Says what was undone or redone, and offers the way back. */
      reversed(words: string, step: Step, direction: Direction): void {
        const title = titleOf(
          <>
            {words} <small className={styles.subject}>{step.words}</small>
          </>,
          <UndoButton step={step} direction={direction} />,
        )
        notification.success({ ...look, key: step.activityId, title, role: 'status' })
      },
      /** For a change that the shop has not been told of. `button` takes it back. */
      offer: (key: string, words: string, button: ReactNode): void =>
        notification.success({ ...look, key, title: titleOf(words, button), role: 'status' }),
      /** Stays until it is dismissed. Called again with the same key, it changes its words. */
      progress(key: string, words: string, button?: ReactNode): void {
        const lasting = { duration: false, closable: false, icon: <LoadingOutlined aria-hidden /> } as const
        notification.open({ ...look, ...lasting, key, title: titleOf(words, button), role: 'status' })
      },
      notice: (title: string): void => notification.info({ ...look, key: title, title, role: 'status' }),
      /** Takes an error, or words that are ready to show. */
      failure(reason: unknown): void {
        const title = typeof reason === 'string' ? reason : describeError(reason)
        notification.error({ ...look, key: title, title })
      },
      /** The key of a saved change's toast is its activity. */
      dismiss: (key: string): void => notification.destroy(key),
    }),
    [modal, notification],
  )
}
