import { LoadingOutlined } from '@ant-design/icons'
import { Alert, Button, type ButtonProps, Progress } from 'antd'
import { useTranslation } from 'react-i18next'
import styles from './record-form.module.css'
import type { Trouble } from './use-record-form'

/** A save that ends at once shows no spinner. */
const spinner = { delay: 150, icon: <LoadingOutlined aria-hidden /> }

export function SaveButton({ isSaving, ...button }: ButtonProps & { isSaving: boolean }) {
  return (
    <Button
      type="primary"
      htmlType="submit"
      loading={isSaving && spinner}
      // By the second half of a double click the form may be empty again, ready for the next record.
      onClick={(event) => {
        if (event.detail > 1) event.preventDefault()
      }}
      {...button}
    />
  )
}

export function TroubleAlert({ trouble }: { trouble: Trouble | undefined }) {
  if (!trouble) return null
  const title = (
    <>
      <strong>{trouble.title}</strong> <span>{trouble.detail}</span>
    </>
  )
  return <Alert type="error" showIcon className={styles.trouble} title={title} />
}

export function UploadProgress({ uploaded }: { uploaded: number | undefined }) {
  const { t } = useTranslation('recordForm')
  if (uploaded === undefined) return null
  return (
    <div className={styles.progress}>
      {t('uploading')}
      <Progress aria-label={t('uploading')} percent={Math.round(uploaded * 100)} size="small" />
    </div>
  )
}
