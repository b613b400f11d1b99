import { DownloadOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Button } from 'antd'
import { useTranslation } from 'react-i18next'
import type { ImportState } from '@shared/contract/imports'
import { api } from '../api'
import { isRefusal } from '../data/query-client'
import { useToast } from '../ui/use-toast'

export function BadRowsButton({ state }: { state: ImportState }) {
  const { t } = useTranslation('import')
  const toast = useToast()
  const name = t('badRowsFile', { name: state.fileName.replace(/\.\w+$/, '') })
  const { mutate, isPending } = useMutation({
    mutationFn: () => api.imports.downloadBadRows(state.id, `${name}.xlsx`),
    onError(error) {
      if (!isRefusal(error, 'cancelled')) toast.failure(error)
    },
  })
  return (
    <Button icon={<DownloadOutlined aria-hidden />} loading={isPending} onClick={() => mutate()}>
      {t('downloadBadRows')}
    </Button>
  )
}
