import { Button, Input, Modal } from 'antd'
import { type KeyboardEvent, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { CancelReason } from '@shared/calls'
import { limits } from '@shared/limits'
import { reasonsFor } from '@shared/order-status'
import { useReturnFocus } from '../ui/use-return-focus'
import type { OutcomeDialogProps } from './call-back-dialog'
import styles from './confirm.module.css'

export function CancelDialog({ onRecord, onClose }: OutcomeDialogProps) {
  const { t } = useTranslation(['calls', 'orders'])
  const [note, setNote] = useState('')
  useReturnFocus()
  const cancel = (reason: CancelReason): void => onRecord({ outcome: 'cancelled', reason, note })

  /** By the key's place: on AZERTY the same keys type `&é"'`. */
  function pickByDigit(event: KeyboardEvent): void {
    // An Enter that is still held from opening this must not pick the first reason.
    if (event.repeat && event.key === 'Enter') event.preventDefault()
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]
    const reason = reasonsFor.cancelled[Number(digit) - 1]
    if (reason && !event.repeat && !event.ctrlKey && !event.metaKey) cancel(reason)
  }

  return (
    <Modal open centered title={t('cancel.title')} footer={null} width={440} onCancel={onClose}>
      <div className={styles.reasons}>
        <Input
          aria-label={t('note')}
          placeholder={t('note')}
          maxLength={limits.noteMax}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
        {reasonsFor.cancelled.map((reason, index) => (
          <Button
            key={reason}
            type="text"
            autoFocus={index === 0}
            aria-keyshortcuts={String(index + 1)}
            onKeyDown={pickByDigit}
            onClick={() => cancel(reason)}
          >
            <kbd aria-hidden>{index + 1}</kbd>
            {t(`orders:reasons.${reason}`)}
          </Button>
        ))}
      </div>
    </Modal>
  )
}
