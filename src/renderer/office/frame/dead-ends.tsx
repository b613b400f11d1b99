import { CloudServerOutlined, CompassOutlined, LockOutlined, WarningOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useTranslation } from 'react-i18next'
import { isRouteErrorResponse, useNavigate, useRouteError } from 'react-router-dom'
import { Notice } from '../ui/notice'

function BackToOffice() {
  const { t } = useTranslation('office')
  const navigate = useNavigate()
  return <Button onClick={() => void navigate('/admin')}>{t('deadEnd.back')}</Button>
}

export function NotFound() {
  const { t } = useTranslation('office')
  return (
    <Notice icon={<CompassOutlined />} title={t('deadEnd.notFound')} hint={t('deadEnd.notFoundHint')}>
      <BackToOffice />
    </Notice>
  )
}

export function NotAllowed() {
  const { t } = useTranslation('office')
  return (
    <Notice icon={<LockOutlined />} title={t('deadEnd.notAllowed')} hint={t('deadEnd.notAllowedHint')}>
      <BackToOffice />
    </Notice>
  )
}

export function NotSupported() {
  const { t } = useTranslation('office')
  return (
    <Notice
      icon={<CloudServerOutlined />}
      title={t('deadEnd.unsupported')}
      hint={t('deadEnd.unsupportedHint')}
    >
      <BackToOffice />
    </Notice>
  )
}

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
