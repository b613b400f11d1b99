import { LoadingOutlined } from '@ant-design/icons'
import { App } from 'antd'
import { useTranslation } from 'react-i18next'
import { newId } from '@shared/ids'
import { isRefusal } from '../data/query-client'
import styles from '../ui/toast.module.css'
import { useToast } from '../ui/use-toast'
import type { JobSource, Output } from './print-job'

/** Prints papers or saves them as a PDF, under a toast that ends in success or the reason for a failure. */
export function usePrint(): (job: JobSource, output?: Output) => Promise<void> {
  const { t } = useTranslation('papers')
  const { notification } = App.useApp()
  const toast = useToast()

  return async (source, output = 'printer') => {
    const key = newId()
    notification.open({
      key,
      role: 'status',
      duration: false,
      closable: false,
      className: styles.toast,
      classNames: { title: styles.title },
      icon: <LoadingOutlined aria-hidden />,
      title: t('preparing'),
    })
    try {
      const job = typeof source === 'function' ? await source() : source
      const { printJob } = await import('./press')
      await printJob(job, output)
      if (output === 'pdf') toast.success(t('saved'))
    } catch (error) {
      if (!isRefusal(error, 'cancelled')) toast.failure(error)
    } finally {
      notification.destroy(key)
    }
  }
}
