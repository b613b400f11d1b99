import { CheckCircleFilled } from '@ant-design/icons'
import { memo } from 'react'
import { useTranslation } from 'react-i18next'
import { host } from '@renderer/host/office-host'
import { Pill } from '../../ui/pill'
import { fileNameOf, isRead, type Photo } from '../batch/batch'
import type { BatchStore } from '../batch/batch-store'
import { isLeftOut } from '../batch/plan'
import { CroppedThumbnail } from './cropped-thumbnail'
import styles from './sheet.module.css'

interface Props {
  store: BatchStore
  photo: Photo
  isSelected: boolean
  /** The one tile that Tab stops at. */
  isCurrent: boolean
  isCover: boolean
  isExtra: boolean
}

/** The sheet handles its clicks and keys, by `data-photo`. */
export const PhotoTile = memo(function PhotoTile({
  store,
  photo,
  isSelected,
  isCurrent,
  isCover,
  isExtra,
}: Props) {
  const { t } = useTranslation('photos')
  const isOut = isLeftOut(photo)
  return (
    <button
      type="button"
      className={styles.tile}
      data-photo={photo.id}
      data-faded={isOut || isExtra || undefined}
      title={photo.path}
      aria-pressed={isSelected}
      aria-busy={!isRead(photo)}
      tabIndex={isCurrent ? 0 : -1}
    >
      <span className={styles.picture}>
        {isRead(photo) && <CroppedThumbnail store={store} photo={photo} />}
      </span>
      <span className={styles.caption}>
        {photo.isChecked && <CheckCircleFilled aria-label={t('tile.checked')} />}
        <bdi>{fileNameOf(photo)}</bdi>
      </span>
      <span className={styles.badge}>
        {isCover && <Pill tone="success">{t('tile.cover')}</Pill>}
        {isExtra && <Pill tone="warning">{t('outcome.extra')}</Pill>}
        {isOut && <Pill tone="neutral">{t(photo.isLeftOut ? 'outcome.leftOut' : 'tile.barcodeShot')}</Pill>}
      </span>
    </button>
  )
})

export function KeptTile({ name }: { name: string }) {
  const { t } = useTranslation('photos')
  return (
    <span className={styles.tile} data-kept>
      <span className={styles.picture}>
        <img src={host.pictureUrl('products', name, 400)} alt="" draggable={false} />
      </span>
      <span className={styles.caption}>{t('tile.kept')}</span>
    </span>
  )
}
