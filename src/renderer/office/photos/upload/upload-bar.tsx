import { Button, Progress } from 'antd'
import { useTranslation } from 'react-i18next'
import type { Group } from '../batch/plan'
import styles from '../photos.module.css'
import { type Studio, useStudioState } from '../studio'
import { progressOf } from './progress'

export function UploadBar({ studio, plan }: { studio: Studio; plan: Group[] }) {
  const { t } = useTranslation('photos')
  const { batch, pace } = useStudioState(studio)
  const { done, total } = progressOf(batch, plan)
  const isPaused = batch.phase === 'paused'
  const { queue } = studio

  function outlook(): string {
    if (isPaused) return t('upload.paused')
    if (pace.isWaitingForShop) return t('upload.waiting')
    if (pace.msPerPhoto === undefined) return t('upload.elsewhere')
    const seconds = (Math.floor(((total - done) * pace.msPerPhoto) / 5000) + 1) * 5
    return seconds < 60
      ? t('upload.secondsLeft', { n: seconds })
      : t('upload.minutesLeft', { n: Math.round(seconds / 60) })
  }

  return (
    <div className={styles.uploadBar}>
      <strong>{t('upload.progress', { done, total })}</strong>
      <Progress
        aria-label={t('upload.label')}
        percent={Math.floor((100 * done) / total)}
        showInfo={false}
        status="normal"
        strokeColor="var(--ant-color-primary)"
      />
      <span role="status">{outlook()}</span>
      <Button
        type={isPaused ? 'primary' : 'default'}
        onClick={() => void (isPaused ? queue.start() : queue.stop('paused'))}
      >
        {t(isPaused ? 'upload.resume' : 'upload.pause')}
      </Button>
      <Button onClick={() => void queue.stop('report')}>{t('upload.cancel')}</Button>
    </div>
  )
}
