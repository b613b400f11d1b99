import { Button, Flex, Modal } from 'antd'
import { useTranslation } from 'react-i18next'
import type { Shops } from '@renderer/host/host'
import { queryClient } from '../data/query-client'
import { stacking } from '../theme/stacking'

/**
 * Lies over the office while its shop's address shows another certificate, and goes if the right one comes back.
 * The new one is trusted only from the welcome screen: it may be another shop's, which needs a fresh page.
 */
export function OtherCertificate({ shops }: { shops: Shops }) {
  const { t } = useTranslation(['welcome', 'office'])
  return (
    <Modal
      open
      centered
      title={t('certificate.other-certificate')}
      zIndex={stacking.aboveSignInAgain}
      closable={false}
      footer={
        <Flex gap={8} justify="end" wrap>
          <Button onClick={() => void queryClient.invalidateQueries()}>{t('office:retry')}</Button>
          <Button type="primary" onClick={shops.leave}>
            {t('switchShop')}
          </Button>
        </Flex>
      }
    >
      <Flex vertical gap={12}>
        <p>{t('problems.other-certificate')}</p>
        <p>{t('certificate.wayForward')}</p>
      </Flex>
    </Modal>
  )
}
