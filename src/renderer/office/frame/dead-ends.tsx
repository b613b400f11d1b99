import { CloudServerOutlined, CompassOutlined, LockOutlined, WarningOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { isRouteErrorResponse, useNavigate, useRouteError } from 'react-router-dom'
import { Notice } from '../ui/notice'
import { useArrival } from '../ui/use-arrival'

function DeadEnd({ icon, reason }: { icon: ReactNode; reason: 'notFound' | 'notAllowed' | 'unsupported' }) {
  const { t } = useTranslation('office')
  const navigate = useNavigate()
  const title = t(`deadEnd.${reason}`)
  const page = useArrival(title)
  return (
    <Notice ref={page} icon={icon} title={title} hint={t(`deadEnd.${reason}Hint`)}>
      <Button onClick={() => void navigate('/admin')}>{t('deadEnd.back')}</Button>
    </Notice>
  )
}

export const NotFound = () => <DeadEnd icon={<CompassOutlined />} reason="notFound" />
export const NotAllowed = () => <DeadEnd icon={<LockOutlined />} reason="notAllowed" />
export const NotSupported = () => <DeadEnd icon={<CloudServerOutlined />} reason="unsupported" />

function causeOf(error: unknown): string {
  if (isRouteErrorResponse(error)) return `${error.status} ${error.statusText}`
  return error instanceof Error ? error.message : String(error)
}

export function ErrorScreen() {
  const { t } = useTranslation('office')
  const error = useRouteError()
  return (
    <Notice role="alert" icon={<WarningOutlined />} title={t('deadEnd.crashed')} hint={causeOf(error)}>
      <Button type="primary" onClick={() => window.location.reload()}>
        {t('deadEnd.reload')}
      </Button>
    </Notice>
  )
}
