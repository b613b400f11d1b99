import { Button, Flex, Modal } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { ShopFailure } from '@shared/desktop/shops'
import { isStorageFault } from '@shared/storage-faults'
import type { Shops } from '@renderer/host/host'
import { RestoreButton } from '../backups/restore-button'
import { queryClient } from '../data/query-client'
import { DiagnosticsDialog } from '../diagnostics/diagnostics-dialog'
import { stacking } from '../theme/stacking'
import { useAttempt } from './use-attempt'
import styles from './welcome.module.css'

interface ShopStoppedProps {
  shops: Shops
  failure: ShopFailure
  isOwnShop: boolean
}

/** Lies over the office rather than replacing it, so that a half-filled form is still there afterwards. */
export function ShopStopped({ shops, failure, isOwnShop }: ShopStoppedProps) {
  const { t } = useTranslation(['welcome', 'office', 'backups'])
  const restart = useAttempt(shops.restart, () => void queryClient.invalidateQueries())
  const [showsDiagnostics, setShowsDiagnostics] = useState(false)
  const { code, message } = restart.failure ?? failure
  const isDamaged = code === 'damaged'
  return (
    <Modal
      open
      centered
      title={t('stopped.title')}
      width={620}
      zIndex={stacking.aboveSignInAgain}
      closable={false}
      footer={
        <Flex gap={8} justify="end" wrap>
          <Button onClick={shops.openLog}>{t('openLog')}</Button>
          <Button onClick={() => setShowsDiagnostics(true)}>{t('office:diagnostics.copy')}</Button>
          <Button onClick={shops.leave}>{t('switchShop')}</Button>
          <Button
            type={isOwnShop && isDamaged ? 'default' : 'primary'}
            loading={restart.isPending}
            onClick={() => restart.start()}
          >
            {t('office:retry')}
          </Button>
        </Flex>
      }
    >
      <p>{t(isStorageFault(code) ? `problems.${code}` : 'stopped.text')}</p>
      <code className={styles.cause} role="alert" dir="ltr">
        {message}
      </code>
      {isOwnShop && (
        <RestoreButton
          block
          type={isDamaged ? 'primary' : 'default'}
          className={styles.logButton}
          backups={shops.backups}
        >
          {t('backups:restore.open')}
        </RestoreButton>
      )}
      {showsDiagnostics && <DiagnosticsDialog onClose={() => setShowsDiagnostics(false)} />}
    </Modal>
  )
}
