import { useMutation } from '@tanstack/react-query'
import { App, Button, ConfigProvider } from 'antd'
import { useTranslation } from 'react-i18next'
import { supports } from '../../api'
import { isRefusal } from '../../data/query-client'
import { Page } from '../../ui/page'
import { Pill } from '../../ui/pill'
import { useToast } from '../../ui/use-toast'
import type { Batch } from '../batch/batch'
import type { Group } from '../batch/plan'
import type { Studio } from '../studio'
import { linesOf, type Outcome, outcomes, tones } from './outcomes'
import { ReportTable } from './report-table'

export function Report({ studio, batch, plan }: { studio: Studio; batch: Batch; plan: Group[] }) {
  const { t } = useTranslation('photos')
  const { modal } = App.useApp()
  const toast = useToast()
  const lines = linesOf(batch, plan)
  const countOf = (...wanted: Outcome[]): number =>
    lines.filter(({ outcome }) => wanted.includes(outcome)).length
  const unfinished = countOf('failed', 'notSent', 'unassigned', 'extra')

  // A write whose answer was lost has reached the shop, although nothing counts as attached.
  const mayHaveWritten = batch.photos.some(({ uploadedAs }) => uploadedAs)

  const undo = useMutation({
    mutationFn: () => studio.queue.undo(),
    onSuccess: () => toast.success(t('report.undone')),
    onError: (error) => toast.failure(isRefusal(error, 'conflict') ? t('report.undoConflict') : error),
  })

  function finish(): void {
    if (unfinished === 0) return void studio.store.clear()
    modal.confirm({
      title: t('report.dropUnfinished', { count: unfinished }),
      content: t('clear.effect'),
      okText: t('report.finish'),
      onOk: () => studio.store.clear(),
    })
  }

  const actions = (
    <ConfigProvider componentDisabled={undo.isPending}>
      {supports('activity') && (
        <Button loading={undo.isPending} disabled={!mayHaveWritten} onClick={() => undo.mutate()}>
          {t('report.undo')}
        </Button>
      )}
      {unfinished > 0 && (
        <Button onClick={() => void studio.store.setHeader({ phase: 'sorting' })}>{t('report.back')}</Button>
      )}
      {countOf('failed', 'notSent') > 0 && (
        <Button onClick={() => void studio.queue.start()}>{t('report.retry')}</Button>
      )}
      <Button type="primary" onClick={finish}>
        {t('report.finish')}
      </Button>
    </ConfigProvider>
  )

  const summary = outcomes
    .filter((outcome) => countOf(outcome) > 0)
    .map((outcome) => (
      <Pill key={outcome} tone={tones[outcome]}>
        {t('report.count', { outcome: t(`outcome.${outcome}`), n: countOf(outcome) })}
      </Pill>
    ))

  return (
    <Page title={t('report.title')} actions={actions} toolbar={summary}>
      <ReportTable lines={lines} />
    </Page>
  )
}
