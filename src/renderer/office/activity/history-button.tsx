import { HistoryOutlined } from '@ant-design/icons'
import { Button, Modal } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Activity } from '@shared/models'
import { can } from '@shared/roles'
import { supports } from '../api'
import { useUser } from '../session/session'
import { shownFields } from './activity-facts'
import { actionWords } from './activity-words'
import styles from './activity.module.css'
import { FieldChange } from './field-change'
import { RecordHistory } from './record-history'

const describe = (activity: Activity) => (
  <>
    <strong>{actionWords(activity)}</strong>
    {activity.changes.flatMap((change, index) =>
      shownFields(change).map((field) => (
        <p key={`${index} ${field.field}`}>
          <FieldChange entity={change.entity} names={change.names} {...field} />
        </p>
      )),
    )}
  </>
)

/** For the title line of a form's drawer. It offers no undo, which would leave the form behind it out of date. */
export function HistoryButton({ record }: { record?: { id: string; createdAt: string } }) {
  const { t } = useTranslation('activity')
  const { role } = useUser()
  const [isOpen, setIsOpen] = useState(false)
  if (!record || !supports('activity')) return null
  const title = t(can(role, 'seeAllActivity') ? 'history.all' : 'history.own')
  return (
    <>
      <Button size="small" icon={<HistoryOutlined aria-hidden />} onClick={() => setIsOpen(true)}>
        {title}
      </Button>
      <Modal
        open={isOpen}
        centered
        destroyOnHidden
        width={680}
        title={title}
        footer={null}
        classNames={{ body: styles.historyBody }}
        onCancel={() => setIsOpen(false)}
      >
        <RecordHistory record={record} describe={describe} origin={t('actions.create')} />
      </Modal>
    </>
  )
}
