import { useEffect, useMemo, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { useToast } from '../../ui/use-toast'
import { planOf } from '../batch/plan'
import { type Studio, useStudio, useStudioState } from '../studio'
import { progressOf } from './progress'

/** Beside the studio's name in the menu. As it is there while its owner is signed in, it also keeps the upload going. */
export default function MenuProgress({ className }: { className?: string }) {
  const { data: studio } = useStudio()
  return studio ? <Progress studio={studio} className={className} /> : null
}

function Progress({ studio, className }: { studio: Studio; className?: string }) {
  const { t } = useTranslation('photos')
  const toast = useToast()
  const { batch } = useStudioState(studio)
  const { phase } = batch
  const progress = useMemo(
    () => (phase === 'uploading' || phase === 'paused' ? progressOf(batch, planOf(batch)) : undefined),
    [batch, phase],
  )

  useEffect(() => {
    if (studio.store.current().phase === 'uploading') void studio.queue.start()
    return () => void studio.queue.stop()
  }, [studio])

  const lastPhase = useRef(phase)
  useEffect(() => {
    const hasEnded = lastPhase.current === 'uploading' && phase === 'report'
    lastPhase.current = phase
    if (hasEnded && location.pathname !== '/admin/photos') toast.success(t('upload.ended'))
  }, [phase, t, toast])

  const waiting = batch.photos.filter(({ isAttached }) => !isAttached).length
  return (
    <span className={className}>
      {progress ? `${progress.done}/${progress.total}` : (phase === 'sorting' && waiting) || ''}
    </span>
  )
}
