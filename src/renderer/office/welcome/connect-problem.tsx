import { Alert, Flex, Modal } from 'antd'
import { useTranslation } from 'react-i18next'
import type { ShopFailure } from '@shared/desktop/shops'
import type { Shops } from '@renderer/host/host'
import { Fingerprint } from '../sharing/fingerprint'
import { Problem } from './problem'
import styles from './welcome.module.css'

interface ConnectProblemProps {
  shops: Shops
  failure?: ShopFailure
  onTrust: (address: string, fingerprint: string) => void
  onCancel: () => void
}

/** Why a server did not open. A shop that another computer shares only needs its fingerprint compared. */
export function ConnectProblem({ shops, failure, onTrust, onCancel }: ConnectProblemProps) {
  const { t } = useTranslation('welcome')
  if (!failure?.toCompare) return <Problem shops={shops} failure={failure} />

  const { url, fingerprint } = failure.toCompare
  const hasChanged = failure.code === 'other-certificate'
  return (
    <Modal
      open
      centered
      width={460}
      title={t(hasChanged ? 'certificate.other-certificate' : 'certificate.new-certificate')}
      closable={false}
      okText={t('certificate.same')}
      okButtonProps={{ danger: hasChanged }}
      cancelText={t('certificate.cancel')}
      onOk={() => onTrust(url, fingerprint)}
      onCancel={onCancel}
    >
      <Flex vertical gap={12}>
        {hasChanged && <Alert showIcon type="warning" title={t('problems.other-certificate')} />}
        <p>{t(hasChanged ? 'certificate.compareAgain' : 'problems.new-certificate')}</p>
        <div className={styles.toCompare}>
          <Fingerprint value={fingerprint} />
          <bdi className={styles.hint}>{url}</bdi>
        </div>
      </Flex>
    </Modal>
  )
}
