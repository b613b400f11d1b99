import { Alert, Button, Flex, Modal, Progress } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { BackupFailure, BackupSummary, ChosenBackup } from '@shared/backups'
import { formatShopTime } from '@shared/calendar'
import type { LocalBackups } from '@renderer/host/host'
import { useLanguage } from '@renderer/locales/use-language'
import { stacking } from '../theme/stacking'
import { formatCount } from '../ui/format-count'
import { useReturnFocus } from '../ui/use-return-focus'
import styles from './backups.module.css'
import { FailureAlert } from './failure-alert'

function Summary({ backup }: { backup: BackupSummary }) {
  const { t } = useTranslation('backups')
  const language = useLanguage()
  const facts = [
    ['shop', backup.shopName],
    ['made', formatShopTime(backup.createdAt, language)],
    ['orders', formatCount(backup.orders, language)],
    ['products', formatCount(backup.products, language)],
    ['pictures', formatCount(backup.pictures, language)],
  ] as const
  return (
    <dl className={styles.summary}>
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{t(`restore.facts.${name}`)}</dt>
          <dd>
            <bdi>{value}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  )
}

interface RestoreDialogProps {
  backups: LocalBackups
  chosen: ChosenBackup
  onChooseAnother: () => void
  onClose: () => void
}

export function RestoreDialog({ backups, chosen, onChooseAnother, onClose }: RestoreDialogProps) {
  const { t } = useTranslation('backups')
  const [progress, setProgress] = useState<number>()
  const [failure, setFailure] = useState<BackupFailure | undefined>(chosen.ok ? undefined : chosen)
  const isRestoring = progress !== undefined
  useReturnFocus()

  async function restore(): Promise<void> {
    setProgress(0)
    const refused = await backups.restore(setProgress)
    // After a success the page is on its way out.
    if (!refused) return
    setFailure(refused)
    setProgress(undefined)
  }

  return (
    <Modal
      open
      centered
      title={t('restore.title')}
      zIndex={stacking.aboveStoppedShop}
      closable={false}
      onCancel={isRestoring ? undefined : onClose}
      footer={
        <Flex gap={8} justify="end" wrap>
          <Button disabled={isRestoring} onClick={onClose}>
            {t('cancel')}
          </Button>
          <Button
            type="primary"
            loading={isRestoring}
            onClick={failure ? onChooseAnother : () => void restore()}
          >
            {t(failure ? 'restore.another' : 'restore.confirm')}
          </Button>
        </Flex>
      }
    >
      <div className={styles.dialog}>
        <code className={styles.cause} dir="ltr">
          {chosen.fileName}
        </code>
        {chosen.ok && <Summary backup={chosen.backup} />}
        {failure && <FailureAlert title={t('restore.failed')} failure={failure} />}
        {!failure && <p>{t(chosen.replacesShop ? 'restore.replaces' : 'restore.creates')}</p>}
        {!failure && chosen.isShared && (
          <Alert showIcon role="note" type="warning" title={t('restore.cutsOff')} />
        )}
        {isRestoring && (
          <Progress
            percent={Math.floor(progress * 100)}
            status="normal"
            strokeColor="var(--ant-color-primary)"
            aria-label={t('restore.running')}
          />
        )}
      </div>
    </Modal>
  )
}
