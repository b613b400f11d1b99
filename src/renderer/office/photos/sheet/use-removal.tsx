import { Button } from 'antd'
import { useEffect, useEffectEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { directionOf } from '../../activity/undo-keys'
import { useToast } from '../../ui/use-toast'
import type { Photo } from '../batch/batch'
import type { BatchStore } from '../batch/batch-store'
import { resumeIntake } from '../batch/intake'

const toastKey = 'photos removed'

/** Takes photos off the sheet. The toast and Ctrl+Z bring them back, with their crops and products. */
export function useRemoval(store: BatchStore): (photos: Photo[]) => void {
  const { t } = useTranslation(['photos', 'office'])
  const toast = useToast()

  function restore(): void {
    toast.dismiss(toastKey)
    if (!store.canRestore()) return
    store
      .restoreRemoved()
      .then((photos) => resumeIntake(store, photos))
      .catch(toast.failure)
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (directionOf(event) !== 'undo' || !store.canRestore()) return
    event.preventDefault()
    if (!event.repeat) restore()
  })
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event)
    // Ahead of the office's own undo, which knows only what the shop has saved.
    window.addEventListener('keydown', listener, { capture: true })
    return () => window.removeEventListener('keydown', listener, { capture: true })
  }, [])

  return (photos) => {
    if (photos.length === 0) return
    store.removePhotos(photos.map(({ id }) => id)).catch(toast.failure)
    const undo = (
      <Button size="small" onClick={restore}>
        {t('office:undo.action')}
      </Button>
    )
    toast.offer(toastKey, t('actions.removed', { count: photos.length }), undo)
  }
}
