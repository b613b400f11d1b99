import { Alert, App, Button } from 'antd'
import { use, useEffect } from 'react'
import { useTranslation } from 'react-i18next'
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

/** Goes under the sign-in form: where the password is about to be sent, and whether it will be asked again. */
export function SignInExtras() {
  const { t } = useTranslation('welcome')
  const overview = use(OverviewContext)
  if (!overview) return null
  const { current, remembersSignIn } = overview
  return (
    <>
      {!remembersSignIn && <Alert type="warning" showIcon title={t('notRemembered')} />}
      <div className={styles.whichShop}>
        <bdi>{current?.kind === 'server' ? current.url : t('onThisComputer')}</bdi>
        <SwitchShopButton />
      </div>
    </>
  )
}

/** Creating a shop and the demo both skip the sign-in screen, so the office says it too. */
export function useNotRememberedNotice(): void {
  const { t } = useTranslation('welcome')
  const { notification } = App.useApp()
  const isForgetful = use(OverviewContext)?.remembersSignIn === false
  useEffect(() => {
    if (!isForgetful) return
    const key = 'not-remembered'
    notification.warning({ key, title: t('notRemembered'), duration: false })
    return () => notification.destroy(key)
  }, [isForgetful, notification, t])
}
