import { Button, Progress } from 'antd'
import { useTranslation } from 'react-i18next'
import type { ImportStage } from '@shared/contract/imports'
import styles from './import.module.css'

interface WorkingProps {
  stage: ImportStage | 'uploading'
  fraction: number
  onCancel: () => void
}

export function Working({ stage, fraction, onCancel }: WorkingProps) {
  const { t } = useTranslation('import')
  const label = t(`stages.${stage}`)
  return (
    <div className={styles.working}>
      <span role="status">{label}</span>
      <Progress aria-label={label} percent={Math.floor(fraction * 100)} status="active" showInfo={false} />
      <Button onClick={onCancel}>{t(stage === 'pictures' ? 'stopPictures' : 'cancel')}</Button>
    </div>
  )
}
