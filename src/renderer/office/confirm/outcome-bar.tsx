import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { CallOutcome } from '@shared/calls'
import type { Order } from '@shared/models'
import { useGoTo } from '../ui/use-go-to'
import { CallBackDialog } from './call-back-dialog'
import { CancelDialog } from './cancel-dialog'
import styles from './confirm.module.css'
import { KeyButton } from '../ui/key-button'

interface OutcomeBarProps {
  order: Order
  isReady: boolean
  onRecord: (outcome: CallOutcome) => void
  onSkip: () => void
}

/** A dialog stays open until the next call comes, so a save that fails keeps what was typed. */
export function OutcomeBar({ order, isReady, onRecord, onSkip }: OutcomeBarProps) {
  const { t } = useTranslation('calls')
  const goTo = useGoTo()
  const [question, setQuestion] = useState<'callBack' | 'cancelled'>()
  const button = { size: 'large', isResting: !isReady } as const
  const dialog = {
    onRecord: (outcome: CallOutcome) => isReady && onRecord(outcome),
    onClose: () => setQuestion(undefined),
  }
  return (
    <div className={styles.outcomes} role="group" aria-label={t('outcomes.label')}>
      <KeyButton {...button} letter="C" type="primary" onClick={() => onRecord({ outcome: 'confirmed' })}>
        {t('outcomes.confirmed')}
      </KeyButton>
      <KeyButton {...button} letter="N" onClick={() => onRecord({ outcome: 'noAnswer' })}>
        {t('outcomes.noAnswer')}
      </KeyButton>
      <KeyButton {...button} letter="R" onClick={() => setQuestion('callBack')}>
        {t('outcomes.callBack')}
      </KeyButton>
      <KeyButton {...button} letter="X" danger onClick={() => setQuestion('cancelled')}>
        {t('outcomes.cancelled')}
      </KeyButton>
      <span className={styles.gap} />
      <KeyButton {...button} letter="E" type="text" onClick={() => goTo(`/admin/confirm/${order.id}`)}>
        {t('change')}
      </KeyButton>
      <KeyButton {...button} letter="S" type="text" onClick={onSkip}>
        {t('skip')}
      </KeyButton>
      {question === 'callBack' && <CallBackDialog {...dialog} />}
      {question === 'cancelled' && <CancelDialog {...dialog} />}
    </div>
  )
}
