import { Button } from 'antd'
import { useTranslation } from 'react-i18next'
import { shopDay } from '@shared/calendar'
import { newId } from '@shared/ids'
import type { ListExport } from '@renderer/api/export-list'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { isRefusal } from '../data/query-client'
import { formatMegabytes } from '../ui/format-megabytes'
import { useToast } from '../ui/use-toast'

/** Runs an export under a toast that shows its progress and can cancel it. It goes on if the list is left. */
export function useExport() {
  const { t } = useTranslation('office')
  const language = useLanguage()
  const toast = useToast()

  function progressOf(bytes: number): string {
    if (bytes === 0) return t('export.preparing')
    return t('export.progress', { size: formatMegabytes(bytes, language) })
  }

  return async (list: Omit<ListExport, 'language' | 'fileName'>): Promise<void> => {
    const fileName = `${t(`menu.${list.records}`)} ${shopDay(new Date())}.${list.format}`
    const key = newId()
    const cancellation = new AbortController()
    const cancelButton = (
      <Button size="small" onClick={() => cancellation.abort()}>
        {t('export.cancel')}
      </Button>
    )
    let isRunning = true

    function showProgress(bytes: number): void {
      // A last report can come after the answer.
      if (isRunning) toast.progress(key, progressOf(bytes), cancelButton)
    }

    showProgress(0)
    try {
      await api.exportList(
        { ...list, language, fileName },
        { signal: cancellation.signal, onBytes: showProgress },
      )
      toast.success(t('export.done'))
    } catch (error) {
      if (!isRefusal(error, 'cancelled')) toast.failure(error)
    } finally {
      isRunning = false
      toast.dismiss(key)
    }
  }
}
