import { Button, Select, Space } from 'antd'
import { useId, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { OrderStatus } from '@shared/order-status'
import styles from './orders.module.css'

interface StatusSelectProps {
  statuses: readonly OrderStatus[]
  isSaving: boolean
  onSave: (status: OrderStatus) => void
}

/** Any step, cancelling included. Choosing and saving are apart, so that a slip of the arrow keys changes nothing. */
export function StatusSelect({ statuses, isSaving, onSave }: StatusSelectProps) {
  const { t } = useTranslation('orders')
  const errorId = useId()
  const [chosen, setChosen] = useState<OrderStatus>()
  const [isMissing, setIsMissing] = useState(false)
  return (
    <div className={styles.statusSelect}>
      <Space.Compact>
        <Select<OrderStatus>
          aria-label={t('changeStatus')}
          aria-describedby={isMissing ? errorId : undefined}
          placeholder={t('changeStatus')}
          status={isMissing ? 'error' : undefined}
          virtual={false}
          options={statuses.map((value) => ({ value, label: t(`status.${value}`) }))}
          value={chosen}
          onChange={(status) => {
            setChosen(status)
            setIsMissing(false)
          }}
        />
        <Button loading={isSaving} onClick={() => (chosen ? onSave(chosen) : setIsMissing(true))}>
          {t('save')}
        </Button>
      </Space.Compact>
      {isMissing && (
        <p id={errorId} role="alert">
          {t('statusMissing')}
        </p>
      )}
    </div>
  )
}
