import { LoadingOutlined } from '@ant-design/icons'
import { App, Button } from 'antd'
import { useTranslation } from 'react-i18next'
import { shopDay } from '@shared/calendar'
import { newId } from '@shared/ids'
import type { ListExport } from '@renderer/api/export-list'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { isRefusal } from '../data/query-client'
import { formatMegabytes } from '../ui/format-megabytes'
import styles from '../ui/toast.module.css'
import { useToast } from '../ui/use-toast'

/** Runs an export under a toast that shows its progress and can cancel it. It goes on if the list is left. */
export function useExport() {
  const { t } = useTranslation('office')
  const language = useLanguage()
  const { notification } = App.useApp()
  const toast = useToast()

  function progressOf(bytes: number): string {
    if (bytes === 0) return t('export.preparing')
    return t('export.progress', { size: formatMegabytes(bytes, language) })
  }

  return async (list: Omit<ListExport, 'language' | 'fileName'>): Promise<void> => {
    const fileName = `${t(`menu.${list.records}`)} ${shopDay(new Date())}.${list.format}`
    const key = newId()
    const cancellation = new AbortController()
    let isRunning = true

    function showProgress(bytes: number): void {
      // A last report can come after the answer.
      if (!isRunning) return
      notification.open({
        key,
        role: 'status',
        duration: false,
        closable: false,
        className: styles.toast,
        classNames: { title: styles.title },
        icon: <LoadingOutlined aria-hidden />,
        title: (
          <>
            <span>{progressOf(bytes)}</span>
            <Button size="small" onClick={() => cancellation.abort()}>
              {t('export.cancel')}
            </Button>
          </>
        ),
      })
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
      notification.destroy(key)
    }
  }
}
