import { FileExcelOutlined, WarningOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useRef } from 'react'
import { useTranslation } from 'react-i18next'
import type { ImportState } from '@shared/contract/imports'
import { limits } from '@shared/limits'
import { describeError } from '../ui/describe-error'
import { LoadFailed, Loading, Notice } from '../ui/notice'
import { Page } from '../ui/page'
import styles from './import.module.css'
import { Outcome } from './outcome'
import { Review } from './review'
import { SheetZone } from './sheet-zone'
import { type Import, useImport } from './use-import'
import { Working } from './working'

function Start({ job, onPick }: { job: Import; onPick: () => void }) {
  const { t } = useTranslation('import')
  const { rowsMax, bytesMax } = limits.sheet
  const problem = job.upload.error ? describeError(job.upload.error) : job.hasExpired && t('expired')
  return (
    <div className={styles.start}>
      <Notice icon={<FileExcelOutlined />} title={t('start.title')} hint={t('start.hint')}>
        <Button type="primary" autoFocus onClick={onPick}>
          {t('start.choose')}
        </Button>
      </Notice>
      {problem && (
        <p role="alert" className={styles.problem}>
          {problem}
        </p>
      )}
      <p>{t('start.limits', { rows: rowsMax, megabytes: bytesMax / 1024 / 1024 })}</p>
    </div>
  )
}

function Content({ job, state }: { job: Import; state: ImportState }) {
  const { t } = useTranslation(['import', 'office'])
  const { dryRun, progress, outcome, stopped } = state
  if (outcome && dryRun && !progress) return <Outcome state={state} dryRun={dryRun} outcome={outcome} />
  if (dryRun && !outcome) return <Review key={state.id} job={job} state={state} dryRun={dryRun} />
  if (progress) return <Working {...progress} onCancel={job.cancel} />
  const isCancelled = !stopped || stopped.code === 'cancelled'
  return (
    <Notice
      role="alert"
      icon={<WarningOutlined />}
      title={t(isCancelled ? 'stopped.cancelled' : 'stopped.unreadable')}
      hint={isCancelled ? undefined : stopped.message}
    >
      <Button onClick={() => job.check({ encoding: undefined, sheet: undefined, mapping: undefined })}>
        {t('office:retry')}
      </Button>
    </Notice>
  )
}

export function ImportPage() {
  const { t } = useTranslation(['import', 'office'])
  const job = useImport()
  const { state, upload } = job
  const picker = useRef<HTMLInputElement>(null)
  const pick = (): void => picker.current?.click()
  const isBusy = upload.fraction !== undefined || state?.progress !== undefined

  function content() {
    if (upload.fraction !== undefined) {
      return <Working stage="uploading" fraction={upload.fraction} onCancel={upload.cancel} />
    }
    if (job.loadError) return <LoadFailed error={job.loadError} onRetry={job.reload} />
    if (state) return <Content job={job} state={state} />
    return job.isLoading ? <Loading /> : <Start job={job} onPick={pick} />
  }

  return (
    <Page
      title={t('office:pages.import')}
      actions={
        state && (
          <>
            <bdi className={styles.fileName}>{state.fileName}</bdi>
            <Button disabled={isBusy} onClick={pick}>
              {t('otherFile')}
            </Button>
            <Button disabled={isBusy} onClick={job.close}>
              {t('close')}
            </Button>
          </>
        )
      }
    >
      <SheetZone picker={picker} isBusy={isBusy} onFile={upload.start}>
        {content()}
      </SheetZone>
    </Page>
  )
}
