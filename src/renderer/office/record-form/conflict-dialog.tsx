import { Modal, Typography } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useReturnFocus } from '../ui/use-return-focus'
import { type FieldName, isBlank, type RecordKind, type ValuesOf } from './record-kind'
import { type Side, SideChoice } from './side-choice'
import type { Clash } from './use-record-form'

interface ConflictDialogProps<Fields, Values extends ValuesOf<Fields>> {
  kind: Pick<RecordKind<Fields, Values>, 'labelOf' | 'show'>
  clash: Pick<Clash<Fields, Values>, 'fields' | 'mine' | 'theirs'>
  onSettle: (takenFromThem: FieldName<Fields>[]) => void
  onCancel: () => void
}

/** Shows both values of each field that a colleague saved first. Neither is picked beforehand. */
export function ConflictDialog<Fields, Values extends ValuesOf<Fields>>({
  kind,
  clash,
  onSettle,
  onCancel,
}: ConflictDialogProps<Fields, Values>) {
  const { t } = useTranslation('recordForm')
  const [choices, setChoices] = useState<Record<string, Side>>({})
  useReturnFocus()

  return (
    <Modal
      open
      centered
      width={600}
      title={t('conflict.title')}
      okText={t('conflict.save')}
      okButtonProps={{ disabled: clash.fields.some((field) => !choices[field]) }}
      cancelText={t('conflict.back')}
      onOk={() => onSettle(clash.fields.filter((field) => choices[field] === 'theirs'))}
      onCancel={onCancel}
    >
      <Typography.Paragraph type="secondary">{t('conflict.text')}</Typography.Paragraph>
      {clash.fields.map((field) => (
        <SideChoice
          key={field}
          name={field}
          legend={kind.labelOf(field)}
          show={(side) => (isBlank(clash[side][field]) ? null : kind.show(field, clash[side]))}
          chosen={choices[field]}
          onChoose={(side) => setChoices({ ...choices, [field]: side })}
        />
      ))}
    </Modal>
  )
}
