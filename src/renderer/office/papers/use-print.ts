import { useTranslation } from 'react-i18next'
import { newId } from '@shared/ids'
import { isRefusal } from '../data/query-client'
import { useToast } from '../ui/use-toast'
import type { JobSource, Output } from './print-job'

/** Prints papers or saves them as a PDF, under a toast that ends in success or the reason for a failure. */
export function usePrint(): (job: JobSource, output?: Output) => Promise<void> {
  const { t } = useTranslation('papers')
  const toast = useToast()

  return async (source, output = 'printer') => {
    const key = newId()
    toast.progress(key, t('preparing'))
    try {
      const job = typeof source === 'function' ? await source() : source
      const { printJob } = await import('./press')
      await printJob(job, output)
      if (output === 'pdf') toast.success(t('saved'))
    } catch (error) {
      if (!isRefusal(error, 'cancelled')) toast.failure(error)
    } finally {
      toast.dismiss(key)
    }
  }
}
