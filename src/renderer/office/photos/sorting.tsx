import { CameraOutlined } from '@ant-design/icons'
import { App, Button } from 'antd'
import { useMemo, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { supports } from '../api'
import { useIncomingFiles } from '../pictures/use-incoming-files'
import { FinishButton } from '../ui/finish-button'
import { Notice } from '../ui/notice'
import { Page } from '../ui/page'
import { useToast } from '../ui/use-toast'
import { AddButton } from './add-button'
import { type Batch, type Destination, isRead, isWaiting, type Photo } from './batch/batch'
import { droppedFiles } from './batch/dropped-files'
import { assign } from './batch/edits'
import { addFiles, type Dropped } from './batch/intake'
import { needsLookUp } from './batch/look-up'
import { type Group, isLeftOut, photosToSend, planOf } from './batch/plan'
import styles from './photos.module.css'
import { AssignDialog } from './sheet/assign-dialog'
import { ContactSheet } from './sheet/contact-sheet'
import { PhotoEditor } from './sheet/photo-editor'
import { SheetFooter } from './sheet/sheet-footer'
import { SheetToolbar } from './sheet/sheet-toolbar'
import { usePhotoSelection } from './sheet/use-photo-selection'
import { useRemoval } from './sheet/use-removal'
import type { Studio } from './studio'
import { UploadBar } from './upload/upload-bar'

/** After a whole run, the dialog goes on to the next. */
interface Assigning {
  photos: Photo[]
  isRun: boolean
}

function firstRunOf(plan: Group[]): Assigning | undefined {
  const run = plan.find(({ kind }) => kind === 'run')
  return run && { photos: run.photos, isRun: true }
}

/** The sheet, from the first drop until the upload has ended. */
export function Sorting({ studio, batch, plan }: { studio: Studio; batch: Batch; plan: Group[] }) {
  const { t } = useTranslation('photos')
  const { modal } = App.useApp()
  const toast = useToast()
  const { store } = studio
  const photos = useMemo(
    () => plan.flatMap((group) => (group.kind === 'refused' ? [] : group.photos)),
    [plan],
  )
  const selection = usePhotoSelection(photos)
  const remove = useRemoval(store)
  const [editedId, setEditedId] = useState<string>()
  const [assigning, setAssigning] = useState<Assigning>()

  const isLocked = batch.phase !== 'sorting'
  const isEmpty = batch.photos.length === 0
  const isSettled = !batch.photos.some((photo) => isWaiting(photo) || needsLookUp(photo))
  const readyCount = plan.flatMap(photosToSend).length
  const canUpload = !isLocked && isSettled && readyCount > 0

  function take(files: Dropped[] | Promise<Dropped[]>): void {
    if (isLocked) return toast.failure(t('upload.locked'))
    Promise.resolve(files)
      .then((found) => addFiles(store, found))
      .catch(toast.failure)
  }
  const area = useRef<HTMLDivElement>(null)
  const isDraggedOver = useIncomingFiles(area, (transfer) => take(droppedFiles(transfer)))

  function startAssigning(): void {
    setAssigning(
      selection.selected.length > 0 ? { photos: selection.selected, isRun: false } : firstRunOf(plan),
    )
  }

  function finishAssigning({ photos: chosen, isRun }: Assigning, destination: Destination): void {
    void assign(store, chosen, destination)
    selection.set([])
    setAssigning(isRun ? firstRunOf(planOf(store.current())) : undefined)
  }

  function askToClear(): void {
    modal.confirm({
      title: t('clear.question'),
      content: t('clear.effect'),
      okText: t('clear.action'),
      okButtonProps: { danger: true },
      focusable: { autoFocusButton: 'cancel' },
      onOk: () => store.clear(),
    })
  }

  const croppable = photos.filter(isRead).filter((photo) => photo.id === editedId || !isLeftOut(photo))
  const edited = croppable.find(({ id }) => id === editedId)
  const editedGroup = edited && plan.find((group) => group.photos.includes(edited))

  const addButtons = (
    <>
      <AddButton isMain={isEmpty} onFiles={take} />
      <AddButton isFolder onFiles={take} />
    </>
  )
  const actions = (
    <>
      <Button type="text" onClick={askToClear}>
        {t('clear.action')}
      </Button>
      {addButtons}
      <FinishButton disabled={!canUpload} onClick={() => void studio.queue.start()}>
        {t('upload.start', { n: readyCount })}
      </FinishButton>
    </>
  )
  const toolbar = isLocked ? (
    <UploadBar studio={studio} plan={plan} />
  ) : (
    <SheetToolbar
      store={store}
      plan={plan}
      photos={photos}
      selection={selection}
      onCrop={setEditedId}
      onAssign={startAssigning}
      onRemove={remove}
    />
  )

  return (
    <Page title={t('title')} actions={!isEmpty && !isLocked && actions} toolbar={!isEmpty && toolbar}>
      <div
        ref={area}
        className={styles.dropArea}
        data-empty={isEmpty || undefined}
        data-dragged-over={isDraggedOver || undefined}
      >
        {isEmpty ? (
          <Notice
            icon={<CameraOutlined />}
            title={t('empty.title')}
            hint={t(supports('product-codes') ? 'empty.hint' : 'empty.hintByTitle', {
              n: limits.cropWidth.min,
              megabytes: limits.photoBytesMax / 1024 / 1024,
              megapixels: limits.picturePixelsMax / 1e6,
            })}
          >
            {addButtons}
          </Notice>
        ) : (
          <>
            <ContactSheet
              store={store}
              plan={isLocked ? plan.filter((group) => photosToSend(group).length > 0) : plan}
              selection={selection}
              isLocked={isLocked}
              onOpen={setEditedId}
              onRemove={remove}
              onAssign={(run) => setAssigning({ photos: run.photos, isRun: true })}
            />
            <SheetFooter studio={studio} plan={plan} />
          </>
        )}
      </div>
      {edited && (
        <PhotoEditor
          store={store}
          photo={edited}
          photos={croppable}
          productTitle={editedGroup?.kind === 'product' ? editedGroup.destination.title : undefined}
          onShow={setEditedId}
        />
      )}
      {assigning && (
        <AssignDialog
          store={store}
          photos={assigning.photos}
          onAssign={(destination) => finishAssigning(assigning, destination)}
          onClose={() => setAssigning(undefined)}
        />
      )}
    </Page>
  )
}
