import { useMutation } from '@tanstack/react-query'
import { Alert } from 'antd'
import { useTranslation } from 'react-i18next'
import { Navigate, useLocation } from 'react-router-dom'
import type { NewShop } from '@shared/desktop/shops'
import { api } from '../api'
import { isRefusal } from '../data/query-client'
import { useShop } from '../data/use-shop'
import { describeError } from '../ui/describe-error'
import { EntryScreen } from './entry-screen'
import { beginSession } from './session'
import { SetupForm } from './setup-form'

/** Makes the first admin. The one-time token rides after the `#`, which no server or proxy logs. */
export function SetupScreen() {
  const { t } = useTranslation('office')
  const token = useLocation().hash.slice(1)
  const shop = useShop()
  const setUp = useMutation({
    mutationFn: (answers: NewShop) => api.session.setUpShop({ ...answers, token }),
    onSuccess: beginSession,
    gcTime: 0,
  })
  if (setUp.isSuccess || (shop?.needsSetup === false && !setUp.isPending))
    return <Navigate to="/admin" replace />

  const isLinkWrong = !token || isRefusal(setUp.error, 'forbidden')
  return (
    <EntryScreen title={t('setup.title')} subtitle={t('setup.subtitle')}>
      {(isLinkWrong || setUp.isError) && (
        <Alert
          type="error"
          showIcon
          title={isLinkWrong ? t('setup.wrongLink') : describeError(setUp.error)}
        />
      )}
      <SetupForm isPending={setUp.isPending} onSubmit={setUp.mutate} />
    </EntryScreen>
  )
}
