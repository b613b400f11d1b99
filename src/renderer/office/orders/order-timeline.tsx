import { useMutation, useQuery } from '@tanstack/react-query'
import { Button, Input, type GetRef } from 'antd'
import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { formatShopTime } from '@shared/calendar'
import { newId } from '@shared/ids'
import { limits } from '@shared/limits'
import type { Activity, Order } from '@shared/models'
import { can } from '@shared/roles'
import { useLanguage } from '@renderer/locales/use-language'
import { isReversal } from '../activity/activity-facts'
import { actorWords, subjectWords } from '../activity/activity-words'
import { UndoButton } from '../activity/undo-button'
import { api } from '../api'
import { useUser } from '../session/session'
import { describeError } from '../ui/describe-error'
import { useShortcut } from '../ui/use-shortcut'
import { useToast } from '../ui/use-toast'
import { useUnsavedWork } from '../ui/use-unsaved-work'
import { timelineQuery } from './timeline'
import { TimelineWords } from './timeline-words'
import styles from './timeline.module.css'

function NoteBox({ orderId }: { orderId: string }) {
  const { t } = useTranslation('orders')
  const toast = useToast()
  const box = useRef<GetRef<typeof Input.TextArea>>(null)
  const [{ text, key }, setDraft] = useState({ text: '', key: '' })
  const note = useMutation({
    mutationFn: () => api.desk.addNote(orderId, text, key),
    onSuccess: () => setDraft({ text: '', key: '' }),
    onError: toast.failure,
  })
  const hasText = text.trim() !== ''
  useUnsavedWork(hasText)
  useShortcut(['n'], () => box.current?.focus(), { inDrawers: true })

  function send(): void {
    if (hasText && !note.isPending) note.mutate()
  }

  return (
    <div className={styles.noteBox}>
      <Input.TextArea
        ref={box}
        aria-label={t('note.label')}
        aria-keyshortcuts="N"
        placeholder={t('note.placeholder')}
        dir={hasText ? 'auto' : undefined}
        autoSize={{ maxRows: 6 }}
        maxLength={limits.noteMax}
        readOnly={note.isPending}
        value={text}
        onChange={({ target }) => setDraft({ text: target.value, key: newId() })}
        onPressEnter={(event) => {
          // In an empty box, Ctrl+Enter is still the order's next step.
          if (event.shiftKey || (!hasText && (event.ctrlKey || event.metaKey))) return
          event.preventDefault()
          send()
        }}
      />
      <Button disabled={!hasText} onClick={send}>
        {t('note.add')}
      </Button>
    </div>
  )
}

/** A return is a record of its own, so the order shows only its event. */
const isReturn = ({ action }: Activity): boolean => action === 'order.return' || action === 'order.refund'

function UndoStep({ activity, label }: { activity: Activity; label: string }) {
  const { t } = useTranslation('activity')
  const { id, role } = useUser()
  const { reverseWith, changeCount, changes, actor } = activity
  if (!reverseWith || (actor?.id !== id && !can(role, 'seeAllActivity'))) return null
  return (
    <UndoButton step={{ activityId: reverseWith, words: `${subjectWords(activity)} · ${label}` }}>
      {changeCount > changes.length && !isReturn(activity) ? t('history.undoWhole') : undefined}
    </UndoButton>
  )
}

const hasKind = ({ changes }: Activity, kind: string): boolean =>
  changes.some((change) => change.kind === kind)

/** All that has happened to an order, newest first. The last change can be undone here long after its toast has gone. */
export function OrderTimeline({ order }: { order: Order }) {
  const { t } = useTranslation(['orders', 'activity'])
  const language = useLanguage()
  const { data: activities, error } = useQuery(timelineQuery(order.id))
  const lastStanding = activities?.find(
    (activity) =>
      (hasKind(activity, 'update') || isReturn(activity)) && !isReversal(activity) && !activity.isUndone,
  )
  const timeOf = (at: string) => <time dateTime={at}>{formatShopTime(at, language)}</time>

  return (
    <section>
      <h3>{t('activity:history.all')}</h3>
      <NoteBox key={order.id} orderId={order.id} />
      {error && <p role="alert">{describeError(error)}</p>}
      <ol className={styles.timeline} aria-label={t('activity:history.all')}>
        {activities?.map((activity) => (
          <li key={activity.id} data-undone={activity.isUndone}>
            <TimelineWords activity={activity} />
            {activity === lastStanding && <UndoStep activity={activity} label={`#${order.number}`} />}
            <small>
              <bdi>{actorWords(activity)}</bdi> · {timeOf(activity.createdAt)}
            </small>
          </li>
        ))}
        {activities?.every((activity) => !hasKind(activity, 'create')) && (
          <li>
            <div className={styles.words}>
              <strong>{t(`history.placed.${order.source}`)}</strong>
            </div>
            <small>{timeOf(order.createdAt)}</small>
          </li>
        )}
      </ol>
    </section>
  )
}
