import { Alert } from 'antd'
import { useTranslation } from 'react-i18next'
import { Topic } from '../settings/settings-form'
import settings from '../settings/settings.module.css'
import { Fingerprint } from './fingerprint'
import styles from './sharing.module.css'

export function HowToConnect({ addresses, fingerprint }: { addresses: string[]; fingerprint: string }) {
  const { t } = useTranslation('sharing')
  return (
    <Topic title={t('connect.title')}>
      <ol className={styles.steps}>
        <li>
          {t(addresses.length > 1 ? 'connect.addresses' : 'connect.address')}
          <div className={styles.values}>
            {addresses.map((address) => (
              <code key={address} className={styles.address} dir="ltr">
                {address}
              </code>
            ))}
            {addresses.length === 0 && <Alert showIcon type="warning" title={t('connect.noNetwork')} />}
          </div>
        </li>
        <li>
          {t('connect.fingerprint')}
          <div className={styles.values}>
            <Fingerprint value={fingerprint} />
          </div>
        </li>
      </ol>
      <div className={settings.rows}>
        <p className={settings.quiet}>{t('connect.trouble')}</p>
      </div>
    </Topic>
  )
}
