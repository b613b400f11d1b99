import { Button, Flex, Modal } from 'antd'
import { useTranslation } from 'react-i18next'
import type { Shops } from '@renderer/host/host'
import { queryClient } from '../data/query-client'
import { useAttempt } from './use-attempt'
import styles from './welcome.module.css'

const aboveSignInAgain = 2030

/** Lies over the office rather than replacing it, so that a half-filled form is still there afterwards. */
export function ShopStopped({ shops, reason }: { shops: Shops; reason: string }) {
  const { t } = useTranslation(['welcome', 'office'])
  const restart = useAttempt(shops.restart, () => void queryClient.invalidateQueries())
  return (
    <Modal
      open
      centered
      title={t('stopped.title')}
      zIndex={aboveSignInAgain}
      closable={false}
      footer={
        <Flex gap={8} justify="end" wrap>
          <Button onClick={shops.openLog}>{t('openLog')}</Button>
          <Button onClick={shops.leave}>{t('switchShop')}</Button>
          <Button type="primary" loading={restart.isPending} onClick={() => restart.start()}>
            {t('office:retry')}
          </Button>
        </Flex>
      }
    >
      <p>{t('stopped.text')}</p>
      <code className={styles.cause} role="alert" dir="ltr">
        {restart.failure?.message ?? reason}
      </code>
    </Modal>
  )
}
