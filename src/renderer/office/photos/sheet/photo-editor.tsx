import { useQuery, useQueryClient } from '@tanstack/react-query'
import { Button, Flex, Modal } from 'antd'
import { type KeyboardEvent, useEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { CropEditor } from '../../pictures/crop-editor'
import { OutputSize } from '../../pictures/output-size'
import { proofQuery } from '../../pictures/proof'
import { useReturnFocus } from '../../ui/use-return-focus'
import { fileNameOf, type ReadPhoto } from '../batch/batch'
import type { BatchStore } from '../batch/batch-store'
import { recrop, resetCrop } from '../batch/edits'
import styles from '../photos.module.css'
import { CroppedThumbnail } from './cropped-thumbnail'

interface Props {
  store: BatchStore
  photo: ReadPhoto
  /** All that can be cropped, in the sheet's order. */
  photos: ReadPhoto[]
  productTitle?: string
  /** Without an id, it closes. */
  onShow: (photoId?: string) => void
}

const proofOf = (store: BatchStore, { id, seen }: ReadPhoto) =>
  proofQuery(id, async () => ({ ...seen, file: await store.readFile('originals', id) }))

/** Goes through the batch one photo at a time. Each change is kept as it is made. */
export function PhotoEditor({ store, photo, photos, productTitle, onShow }: Props) {
  const { t } = useTranslation('photos')
  const queryClient = useQueryClient()
  const stage = useRef<HTMLDivElement>(null)
  const proof = useQuery(proofOf(store, photo))
  const index = photos.findIndex(({ id }) => id === photo.id)
  const [previous, next] = [photos[index - 1], photos[index + 1]]
  useReturnFocus()

  useEffect(() => {
    if (next) void queryClient.prefetchQuery(proofOf(store, next))
  }, [queryClient, store, next])

  function show(other?: ReadPhoto): void {
    onShow(other?.id)
    stage.current?.focus()
  }

  function accept(): void {
    void store.changePhotos([photo.id], () => ({ isChecked: true }))
    show(next)
  }

  function onKeyDown({ key, code, ctrlKey, metaKey }: KeyboardEvent): void {
    if (ctrlKey || metaKey) return
    if (next && (key === 'PageDown' || code === 'KeyN')) show(next)
    if (previous && (key === 'PageUp' || code === 'KeyP')) show(previous)
  }

  const title = (
    <Flex gap="small" align="baseline" className={styles.editorTitle}>
      <bdi>{fileNameOf(photo)}</bdi> <bdi>{productTitle}</bdi>{' '}
      <span>{t('editor.place', { n: index + 1, total: photos.length })}</span>
    </Flex>
  )

  const footer = (
    <Flex align="center" gap="small">
      <span className={styles.result}>
        <CroppedThumbnail key={photo.id} store={store} photo={photo} />
      </span>
      <OutputSize crop={photo.crop} />
      <Button type="text" onClick={() => void resetCrop(store, photo)}>
        {t('editor.automatic')}
      </Button>
      <Button disabled={!previous} onClick={() => show(previous)}>
        {t('editor.previous')}
      </Button>
      <Button type="primary" onClick={accept}>
        {t(next ? 'editor.accept' : 'editor.acceptLast')}
      </Button>
    </Flex>
  )

  return (
    <Modal
      open
      centered
      width={920}
      title={title}
      footer={footer}
      mask={{ closable: false }}
      onCancel={() => onShow()}
      afterOpenChange={() => stage.current?.focus()}
    >
      <div onKeyDown={onKeyDown}>
        <CropEditor
          image={proof.data}
          size={photo.seen}
          crop={photo.crop}
          minSide={limits.cropWidth.min}
          keysHint={t('editor.keys')}
          stageRef={stage}
          onChange={(crop) => void recrop(store, [photo], () => crop)}
          onEnter={accept}
        />
      </div>
    </Modal>
  )
}
