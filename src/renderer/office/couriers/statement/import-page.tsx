import { FileExcelOutlined } from '@ant-design/icons'
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query'
import { Button } from 'antd'
import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import type { StatementReading } from '@shared/contract/statements'
import { newId } from '@shared/ids'
import { limits } from '@shared/limits'
import type { Upload } from '@shared/transport'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../../api'
import { isRefusal } from '../../data/query-client'
import importStyles from '../../import/import.module.css'
import { SheetZone } from '../../import/sheet-zone'
import { SourceOptions } from '../../sheets/source-options'
import { LoadFailed, Loading, Notice } from '../../ui/notice'
import { Page } from '../../ui/page'
import { useToast } from '../../ui/use-toast'
import { CourierSelect, NoCourier } from '../courier-choice'
import { paths } from '../paths'
import { useChosenCourier } from '../use-couriers'
import { StatementReview } from './statement-review'

interface Picked {
  id: string
  file: Upload
}

function DryRun({ courierId, picked: { id, file } }: { courierId: string; picked: Picked }) {
  const { t } = useTranslation('couriers')
  const navigate = useNavigate()
  const toast = useToast()
  const language = useLanguage()
  const [changes, setChanges] = useState<StatementReading>({})
  const reading = { ...changes, language }
  const upload = { courierId, file, reading }
  const change = (more: StatementReading): void => setChanges({ ...changes, ...more })

  // Not among the shop's queries, which would send the file again after every colleague's change.
  const check = useQuery({
    queryKey: ['statement', id, courierId, reading],
    queryFn: ({ signal }) => api.couriers.checkStatement(upload, signal),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  })
  const record = useMutation({
    mutationFn: (plan: string) => api.couriers.importStatement(upload, plan),
    onSuccess(saved) {
      toast.success(t('statement.done', { total: saved.data.recorded }), saved)
      void navigate(paths.balances)
    },
    onError(error) {
      toast.failure(error)
      if (isRefusal(error, 'conflict')) void check.refetch()
    },
  })

  const run = check.data
  if (isRefusal(check.error, 'unreadable-file', 'too-large')) {
    return (
      <Notice
        role="alert"
        icon={<FileExcelOutlined />}
        title={t('statement.unreadable')}
        hint={check.error.message}
      />
    )
  }
  if (!run) return check.error ? <LoadFailed error={check.error} onRetry={check.refetch} /> : <Loading />
  return (
    <>
      <div className={importStyles.options}>
        <SourceOptions file={run.file} options={reading} onChange={change} />
        <bdi className={importStyles.fileName}>{file.name}</bdi>
      </div>
      <StatementReview
        run={run}
        reading={reading}
        isBusy={check.isFetching || record.isPending}
        onChange={change}
        onImport={() => record.mutate(run.plan)}
      />
    </>
  )
}

export function ImportStatementPage() {
  const { t } = useTranslation(['couriers', 'import', 'office'])
  const toast = useToast()
  const choice = useChosenCourier()
  const [picked, setPicked] = useState<Picked>()
  const picker = useRef<HTMLInputElement>(null)
  const pick = (): void => picker.current?.click()

  async function take(file: File): Promise<void> {
    const { bytesMax } = limits.statement
    if (file.size > bytesMax)
      return toast.failure(t('office:errors.too-large', { megabytes: bytesMax / 1024 / 1024 }))
    try {
      setPicked({
        id: newId(),
        file: { name: file.name, type: file.type, bytes: new Uint8Array(await file.arrayBuffer()) },
      })
    } catch (error) {
      toast.failure(error)
    }
  }

  function content() {
    if (!choice.courier) return <NoCourier query={choice.couriers} />
    if (picked)
      return <DryRun key={picked.id + choice.courier.id} courierId={choice.courier.id} picked={picked} />
    return (
      <div className={importStyles.start}>
        <Notice icon={<FileExcelOutlined />} title={t('statement.drop')} hint={t('statement.hint')}>
          <Button type="primary" autoFocus onClick={pick}>
            {t('import:start.choose')}
          </Button>
        </Notice>
      </div>
    )
  }

  return (
    <Page
      title={t('statement.title')}
      actions={
        <>
          {choice.courier && <CourierSelect {...choice} />}
          {picked && <Button onClick={pick}>{t('import:otherFile')}</Button>}
        </>
      }
    >
      <SheetZone picker={picker} onFile={(file) => void take(file)}>
        {content()}
      </SheetZone>
    </Page>
  )
}
