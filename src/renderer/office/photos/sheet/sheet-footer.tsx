import { Button, Progress } from 'antd'
import { useTranslation } from 'react-i18next'
import { describeError } from '../../ui/describe-error'
import { isWaiting } from '../batch/batch'
import { type Group, isLeftOut } from '../batch/plan'
import styles from '../photos.module.css'
import { type Studio, useStudioState } from '../studio'

/** How far the reading is, and then what the sheet holds. */
export function SheetFooter({ studio, plan }: { studio: Studio; plan: Group[] }) {
  const { t } = useTranslation('photos')
  const { batch, lookUpFailure } = useStudioState(studio)
  const total = batch.photos.length
  const done = total - batch.photos.filter(isWaiting).length
  const photosOf = (kind: Group['kind']) => plan.flatMap((group) => (group.kind === kind ? group.photos : []))

  const counts = {
    files: total,
    products: plan.filter(({ kind }) => kind === 'product').length,
    unassigned: photosOf('run').filter((photo) => !isLeftOut(photo)).length,
    extra: plan.flatMap((group) => (group.kind === 'product' ? group.extra : [])).length,
    refused: photosOf('refused').length,
  }
  const names = (Object.keys(counts) as (keyof typeof counts)[]).filter((name) => counts[name] > 0)

  return (
    <div className={styles.footer}>
      {done < total ? (
        <>
          <span>{t('footer.reading', { done, total })}</span>
          <Progress
            aria-label={t('footer.readingLabel')}
            percent={Math.floor((100 * done) / total)}
            size="small"
            strokeColor="var(--ant-color-primary)"
            showInfo={false}
          />
        </>
      ) : (
        <span role="status">{names.map((name) => t(`footer.${name}`, { n: counts[name] })).join(' · ')}</span>
      )}
      {lookUpFailure !== undefined && (
        <span role="alert">
          {t('footer.lookUpFailed', { reason: describeError(lookUpFailure) })}{' '}
          <Button size="small" onClick={() => void studio.lookUp()}>
            {t('report.retry')}
          </Button>
        </span>
      )}
    </div>
  )
}
