import { Modal, Radio, Typography } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useReturnFocus } from '../ui/use-return-focus'
import styles from './record-form.module.css'
import { type FieldName, isBlank, type RecordKind, type ValuesOf } from './record-kind'
import type { Clash } from './use-record-form'

const sides = ['mine', 'theirs'] as const
type Side = (typeof sides)[number]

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
        <fieldset key={field} className={styles.clash}>
          <legend>{kind.labelOf(field)}</legend>
          {sides.map((side) => (
            <Radio
              key={side}
              name={field}
              checked={choices[field] === side}
              onChange={() => setChoices({ ...choices, [field]: side })}
            >
              <span className={styles.side}>{t(`conflict.${side}`)}</span>{' '}
              <bdi className={styles.sideValue}>
                {isBlank(clash[side][field]) ? t('conflict.empty') : kind.show(field, clash[side])}
              </bdi>
            </Radio>
          ))}
        </fieldset>
      ))}
    </Modal>
  )
}
