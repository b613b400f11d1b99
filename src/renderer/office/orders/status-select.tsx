import { Button, Input, Radio, Select } from 'antd'
import { type FormEvent, useId, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import {
  type OrderReason,
  type OrderStatus,
  reasonsFor,
  type StepDetails,
  takesReason,
} from '@shared/order-status'
import styles from './orders.module.css'

interface StatusSelectProps {
  statuses: readonly OrderStatus[]
  isSaving: boolean
  onSave: (status: OrderStatus, details: StepDetails) => void
}

/** Any step, cancelling included. Choosing and saving are apart, so that a slip of the arrow keys changes nothing. */
export function StatusSelect({ statuses, isSaving, onSave }: StatusSelectProps) {
  const { t } = useTranslation('orders')
  const id = useId()
  const [chosen, setChosen] = useState<OrderStatus>()
  const [details, setDetails] = useState<StepDetails>({})
  const [isMissing, setIsMissing] = useState(false)

  function save(event: FormEvent): void {
    event.preventDefault()
    if (!chosen) setIsMissing(true)
    else if (!isSaving) onSave(chosen, details)
  }

  return (
    <form className={styles.statusSelect} onSubmit={save}>
      <Select<OrderStatus>
        aria-label={t('changeStatus')}
        aria-describedby={isMissing ? id : undefined}
        placeholder={t('changeStatus')}
        status={isMissing ? 'error' : undefined}
        virtual={false}
        allowClear
        options={statuses.map((value) => ({ value, label: t(`status.${value}`) }))}
        value={chosen}
        onChange={(status) => {
          setChosen(status)
          setDetails({})
          setIsMissing(false)
        }}
      />
      {chosen && takesReason(chosen) && (
        <div className={styles.reasons}>
          <strong>{t('reason')}</strong>
          <Radio.Group
            name={id}
            aria-label={t('reason')}
            options={reasonsFor[chosen].map((value) => ({ value, label: t(`reasons.${value}`) }))}
            value={details.reason}
            onChange={({ target }) => setDetails({ ...details, reason: target.value as OrderReason })}
          />
          <Input
            aria-label={t('reasonNote')}
            placeholder={t('reasonNote')}
            maxLength={limits.noteMax}
            value={details.note}
            onChange={({ target }) => setDetails({ ...details, note: target.value })}
          />
        </div>
      )}
      <Button htmlType="submit" loading={isSaving}>
        {t('save')}
      </Button>
      {isMissing && (
        <p id={id} role="alert">
          {t('statusMissing')}
        </p>
      )}
    </form>
  )
}
