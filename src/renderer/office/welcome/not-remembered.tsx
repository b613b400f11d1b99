import { App } from 'antd'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'

/** Says that this computer cannot keep a sign-in, until the person closes the notice. */
export function NotRemembered() {
  const { t } = useTranslation('welcome')
  const { notification } = App.useApp()
  useEffect(() => {
    const key = 'not-remembered'
    notification.warning({
      key,
      title: t('notRemembered.title'),
      description: t('notRemembered.text'),
      placement: 'bottom',
      duration: false,
    })
    return () => notification.destroy(key)
  }, [notification, t])
  return null
}
