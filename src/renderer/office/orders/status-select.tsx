import { Button, Input, Radio, Select } from 'antd'
import { type KeyboardEvent, type ReactNode, type SyntheticEvent, useId, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import {
  type OrderReason,
  type OrderStatus,
  reasonsFor,
  type StepDetails,
  takesReason,
} from '@shared/order-status'
import { shortcutOf } from '../ui/use-shortcut'
import { wholeList } from '../ui/whole-list'
import styles from './orders.module.css'

interface StatusSelectProps {
  statuses: readonly OrderStatus[]
  isSaving: boolean
  onSave: (status: OrderStatus, details: StepDetails) => void
  /** The usual step's button. It makes way for a chosen step, where Confirm would read as confirming that one. */
  children?: ReactNode
}

/** Any step, cancelling included. Choosing and saving are apart, so that a slip of the arrow keys changes nothing. */
export function StatusSelect({ statuses, isSaving, onSave, children }: StatusSelectProps) {
  const { t } = useTranslation('orders')
  const id = useId()
  const [chosen, setChosen] = useState<OrderStatus>()
  const [details, setDetails] = useState<StepDetails>({})
  const [isMissing, setIsMissing] = useState(false)

  function save(event: SyntheticEvent): void {
    event.preventDefault()
    if (!chosen) setIsMissing(true)
    else if (!isSaving) onSave(chosen, details)
  }

  function choose(status?: OrderStatus): void {
    setChosen(status)
    setDetails({})
    setIsMissing(false)
  }

  /** Esc takes back the choice before it closes a drawer or clears a selection. */
  function onKeyDownCapture(event: KeyboardEvent<HTMLFormElement>): void {
    const shortcut = shortcutOf(event)
    const select = event.currentTarget.querySelector<HTMLElement>('[role=combobox]')
    // The list closes a moment after a choice, and has no claim on a key that is pressed elsewhere.
    const isForList = event.target === select && select.ariaExpanded === 'true'
    if (!chosen || isForList || !['Escape', 'mod+Enter'].includes(shortcut)) return
    event.stopPropagation()
    if (shortcut === 'mod+Enter') return save(event)
    choose()
    select?.focus()
  }

  return (
    <>
      <form className={styles.statusSelect} onSubmit={save} onKeyDownCapture={onKeyDownCapture}>
        <Select<OrderStatus>
          aria-label={t('changeStatus')}
          aria-describedby={isMissing ? id : undefined}
          placeholder={t('changeStatus')}
          status={isMissing ? 'error' : undefined}
          {...wholeList}
          allowClear
          options={statuses.map((value) => ({ value, label: t(`status.${value}`) }))}
          value={chosen}
          onChange={choose}
        />
        {chosen && takesReason(chosen) && (
          // It can hold the focus, so that a click between its choices does not hide it.
          <div className={styles.reasons} tabIndex={-1}>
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
        <Button type={chosen ? 'primary' : 'default'} htmlType="submit" loading={isSaving}>
          {t('save')}
        </Button>
        {isMissing && (
          <p id={id} role="alert">
            {t('statusMissing')}
          </p>
        )}
      </form>
      {!chosen && children}
    </>
  )
}
