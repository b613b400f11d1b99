import { Modal, Tabs } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { supports } from '../../api'
import { useReturnFocus } from '../../ui/use-return-focus'
import { type Destination, isRead, type Photo } from '../batch/batch'
import type { BatchStore } from '../batch/batch-store'
import { guessOf } from '../batch/file-names'
import styles from '../photos.module.css'
import { CroppedThumbnail } from './cropped-thumbnail'
import { DraftForm } from './draft-form'
import { ProductSearch } from './product-search'

const thumbnailsShown = 6

interface Props {
  store: BatchStore
  photos: Photo[]
  onAssign: (destination: Destination) => void
  onClose: () => void
}

/** Names the product of some photos. Given the next run, it stays open, ready for the next scan. */
export function AssignDialog({ store, photos, onAssign, onClose }: Props) {
  const { t } = useTranslation('photos')
  const [tab, setTab] = useState('search')
  const [first] = photos
  const name = first ? guessOf(first.path).name.replaceAll('_', ' ') : ''
  const barcode = first?.seen?.barcode ?? null
  useReturnFocus()

  return (
    <Modal
      open
      width={620}
      className={styles.assign}
      title={t('assign.title', { n: photos.length })}
      footer={null}
      onCancel={onClose}
    >
      <div className={styles.strip}>
        {photos
          .filter(isRead)
          .slice(0, thumbnailsShown)
          .map((photo) => (
            <CroppedThumbnail key={photo.id} store={store} photo={photo} />
          ))}
      </div>
      <Tabs
        activeKey={tab}
        onChange={setTab}
        destroyOnHidden
        items={[
          {
            key: 'search',
            label: t('assign.existing'),
            children: <ProductSearch key={first?.id} store={store} firstKeyword={name} onChoose={onAssign} />,
          },
          {
            key: 'draft',
            label: t('assign.draft'),
            children: <DraftForm key={first?.id} title={name} barcode={barcode} onMake={onAssign} />,
          },
        ].filter(({ key }) => key !== 'draft' || supports('product-status'))}
      />
    </Modal>
  )
}
