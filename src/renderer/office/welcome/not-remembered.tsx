import { App } from 'antd'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'

const shownForSeconds = 15

/** Says that this computer cannot keep a sign-in. */
export function NotRemembered() {
  const { t } = useTranslation('welcome')
  const { notification } = App.useApp()
  useEffect(() => {
    const key = 'not-remembered'
    notification.warning({
      key,
      title: t('notRemembered.title'),
      description: t('notRemembered.text'),
      duration: shownForSeconds,
    })
    return () => notification.destroy(key)
  }, [notification, t])
  return null
}
