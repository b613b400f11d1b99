import { Alert, Button } from 'antd'
import { use } from 'react'
import { useTranslation } from 'react-i18next'
import { isReadableOnTheWay } from '@shared/desktop/plain-http'
import { host } from '@renderer/host/office-host'
import { OverviewContext } from './shop-gate'
import styles from './welcome.module.css'

/** The way back to the welcome screen, where there is one. */
export function SwitchShopButton() {
  const { t } = useTranslation('welcome')
  if (!host.shops) return null
  return (
    <Button type="text" onClick={host.shops.leave}>
      {t('switchShop')}
    </Button>
  )
}

/** Goes above any form that sends a password. */
export function PlainHttpWarning() {
  const { t } = useTranslation('welcome')
  const current = use(OverviewContext)?.current
  if (current?.kind !== 'server' || !isReadableOnTheWay(current.url)) return null
  return <Alert type="warning" showIcon title={t('plainHttp')} />
}

/** Goes under the sign-in form, to show where the password is about to be sent. */
export function SignInExtras() {
  const { t } = useTranslation('welcome')
  const current = use(OverviewContext)?.current
  if (!current) return null
  return (
    <div className={styles.whichShop}>
      <bdi>{current.kind === 'server' ? current.url : t('onThisComputer')}</bdi>
      <SwitchShopButton />
    </div>
  )
}
