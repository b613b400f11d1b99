import { DisconnectOutlined, WarningOutlined } from '@ant-design/icons'
import { Button, Spin } from 'antd'
import type { ReactNode, Ref } from 'react'
import { useTranslation } from 'react-i18next'
import { isRefusal } from '../data/query-client'
import { describeError } from './describe-error'
import styles from './notice.module.css'

interface NoticeProps {
  icon: ReactNode
  title: string
  /** What to do next, in words. */
  hint?: string
  /** What to do next, as buttons. */
  children?: ReactNode
  role?: 'status' | 'alert'
  ref?: Ref<HTMLDivElement>
}

/** Stands in the middle of the space where content would be. */
export function Notice({ icon, title, hint, children, role = 'status', ref }: NoticeProps) {
  return (
    <div ref={ref} className={styles.notice} role={role}>
      <span className={styles.icon} aria-hidden>
        {icon}
      </span>
      <h2>{title}</h2>
      {hint && <p>{hint}</p>}
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  )
}

export function Loading() {
  const { t } = useTranslation('office')
  return (
    <div className={styles.notice} role="status" aria-label={t('loading')}>
      <Spin delay={300} />
    </div>
  )
}

interface LoadFailedProps {
  error: unknown
  onRetry: () => unknown
  /** Other ways forward, as buttons. */
  children?: ReactNode
}

export function LoadFailed({ error, onRetry, children }: LoadFailedProps) {
  const { t } = useTranslation('office')
  const isCutOff = isRefusal(error, 'network', 'timeout')
  return (
    <Notice
      role="alert"
      icon={isCutOff ? <DisconnectOutlined /> : <WarningOutlined />}
      title={describeError(error)}
      hint={isCutOff ? t('checkConnection') : undefined}
    >
      <Button onClick={() => onRetry()}>{t('retry')}</Button>
      {children}
    </Notice>
  )
}
