import { MessageOutlined } from '@ant-design/icons'
import { useQuery } from '@tanstack/react-query'
import { Alert } from 'antd'
import { actorWords } from '../activity/activity-words'
import { noteIn, timelineQuery } from './timeline'

/** What colleagues have written on an order, for the screens that do not show its history. */
export function OrderNotes({ orderId, isBanner }: { orderId: string; isBanner?: boolean }) {
  const { data: activities = [] } = useQuery(timelineQuery(orderId))
  const notes = activities.filter(noteIn)
  if (notes.length === 0) return null

  const lines = notes.map((activity) => (
    <p key={activity.id}>
      <bdi>{noteIn(activity)}</bdi> — <bdi>{actorWords(activity)}</bdi>
    </p>
  ))
  return (
    <Alert
      showIcon
      banner={isBanner}
      type="warning"
      role="note"
      icon={<MessageOutlined aria-hidden />}
      title={lines}
    />
  )
}
