import { CopyOutlined, DownloadOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Button } from 'antd'
import { useRef } from 'react'
import { useTranslation } from 'react-i18next'
import type { GeneratedCoupons } from '@renderer/api/bulk-calls'
import { unwrap } from '@renderer/api/client'
import { host } from '@renderer/host/office-host'
import { isRefusal } from '../data/query-client'
import { useToast } from '../ui/use-toast'
import styles from './bulk.module.css'

export function GeneratedCodes({ codes, onClose }: GeneratedCoupons & { onClose: () => void }) {
  const { t } = useTranslation(['bulk', 'activity'])
  const toast = useToast()
  const box = useRef<HTMLTextAreaElement>(null)

  // Unlike the Clipboard API, this also works on a page served over plain HTTP.
  function copy(): void {
    box.current?.select()
    if (document.execCommand('copy')) toast.notice(t('codes.copied'))
  }

  const save = useMutation({
    async mutationFn() {
      // The mark tells Excel that an accented or Arabic prefix is UTF-8.
      const bytes = new TextEncoder().encode(`\ufeff${[t('codes.heading'), ...codes].join('\r\n')}\r\n`)
      const result = await host.saveFile({ name: 'coupon-codes.csv', type: 'text/csv', bytes })
      if (!result.ok) unwrap(result, 'coupon')
    },
    onError(error) {
      if (!isRefusal(error, 'cancelled')) toast.failure(error)
    },
  })

  return (
    <>
      <p className={styles.hint}>{t('codes.ready')}</p>
      <textarea
        ref={box}
        readOnly
        dir="ltr"
        aria-label={t('codes.list')}
        className={styles.codes}
        value={codes.join('\n')}
      />
      <div className={styles.buttons}>
        <Button autoFocus icon={<CopyOutlined aria-hidden />} onClick={copy}>
          {t('codes.copy')}
        </Button>
        <Button
          icon={<DownloadOutlined aria-hidden />}
          loading={save.isPending}
          onClick={() => save.mutate()}
        >
          {t('codes.save')}
        </Button>
        <Button type="primary" onClick={onClose}>
          {t('activity:close')}
        </Button>
      </div>
    </>
  )
}
