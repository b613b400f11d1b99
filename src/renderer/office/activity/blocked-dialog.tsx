import { Button, Modal } from 'antd'
import { useTranslation } from 'react-i18next'
import type { ApiError } from '@renderer/api/api-error'
import { stacking } from '../theme/stacking'
import { useReturnFocus } from '../ui/use-return-focus'
import styles from './activity.module.css'
import { ConflictList } from './conflict-list'
import type { Direction, Step } from './undo-stack'

export interface Blocked {
  direction: Direction
  step: Step
  error: ApiError
}

/** Names the rows that stand in the way of an undo or a redo, and offers the rest. */
export default function BlockedDialog({
  direction,
  step,
  error,
  onGoOn,
  onClose,
}: Blocked & { onGoOn: () => void; onClose: () => void }) {
  const { t } = useTranslation(['activity', 'recordForm'])
  useReturnFocus()
  const rest = Number(error.details.rest)
  const unnamed = Number(error.details.blocked) - new Set(error.conflicts.map(({ id }) => id)).size

  return (
    <Modal
      open
      centered
      width={600}
      zIndex={stacking.aboveDrawers}
      title={t(`blocked.${direction}.title`)}
      onCancel={onClose}
      footer={
        <>
          <Button onClick={onClose}>{t(rest > 0 ? 'recordForm:cancel' : 'close')}</Button>
          {rest > 0 && (
            <Button type="primary" onClick={onGoOn}>
              {t(`blocked.${direction}.rest`, { total: rest })}
            </Button>
          )}
        </>
      }
    >
      <div className={styles.stack}>
        <p className={styles.quiet}>{step.words}</p>
        <ConflictList conflicts={error.conflicts} />
        {unnamed > 0 && <p>{t('blocked.more', { total: unnamed })}</p>}
        <p>{t(rest > 0 ? 'blocked.restHint' : 'blocked.hint')}</p>
      </div>
    </Modal>
  )
}
