import { useMutation } from '@tanstack/react-query'
import { Button } from 'antd'
import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { formatShopTime } from '@shared/calendar'
import type { BackupFile } from '@shared/contract/backups'
import type { LocalBackups } from '@renderer/host/host'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { isRefusal } from '../data/query-client'
import { formatMegabytes } from '../ui/format-megabytes'
import { useToast } from '../ui/use-toast'
import styles from './backups.module.css'
import { RestoreButton } from './restore-button'

/** "0.0 MB" would look like an empty file. */
const leastShownBytes = 100_000

function DownloadButton({ file }: { file: BackupFile }) {
  const { t } = useTranslation('backups')
  const toast = useToast()
  const [bytes, setBytes] = useState(0)
  const cancellation = useRef<AbortController>(undefined)
  const download = useMutation({
    mutationFn() {
      setBytes(0)
      cancellation.current = new AbortController()
      return api.backups.download(file.name, { signal: cancellation.current.signal, onBytes: setBytes })
    },
    onSuccess: () => toast.success(t('list.downloaded')),
    onError: (error) => isRefusal(error, 'cancelled') || toast.failure(error),
  })
  return (
    <Button
      size="small"
      onClick={() => (download.isPending ? cancellation.current?.abort() : download.mutate())}
    >
      {download.isPending
        ? t('list.stop', { percent: Math.floor((bytes / file.bytes) * 100) })
        : t('list.download')}
    </Button>
  )
}

export function BackupList({ files, restorer }: { files: BackupFile[]; restorer?: LocalBackups }) {
  const { t } = useTranslation('backups')
  const language = useLanguage()
  return (
    <table className={styles.list} aria-label={t('list.title')}>
      <tbody>
        {files.map((file) => (
          <tr key={file.name}>
            <th scope="row">{formatShopTime(file.createdAt, language)}</th>
            <td>{t(`list.kinds.${file.kind}`)}</td>
            <td className={styles.size}>
              {formatMegabytes(Math.max(file.bytes, leastShownBytes), language)}
            </td>
            <td>
              <div className={styles.rowActions}>
                <DownloadButton file={file} />
                {restorer && (
                  <RestoreButton size="small" backups={restorer} backupName={file.name}>
                    {t('list.restore')}
                  </RestoreButton>
                )}
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
