import { DownloadOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Alert, Button, Modal, type RefSelectProps, Select, Skeleton } from 'antd'
import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { daysOfMonth } from '@shared/calendar'
import type { ListQuery } from '@renderer/api/list-query'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { isRefusal } from '../data/query-client'
import { MentionsWarning, PlanWords, useInvoicingPlan } from '../papers/issue-notices'
import styles from '../papers/papers.module.css'
import { describeError } from '../ui/describe-error'
import { useReturnFocus } from '../ui/use-return-focus'
import { useToast } from '../ui/use-toast'
import { formatMonth } from './months'

interface MonthDialogProps {
  /** The current one first. */
  months: string[]
  first?: string
  onClose: () => void
}

export function MonthDialog({ months, first, onClose }: MonthDialogProps) {
  const { t } = useTranslation(['papers', 'office'])
  const language = useLanguage()
  const toast = useToast()
  useReturnFocus()
  const [current = ''] = months
  const [month, setMonth] = useState(first ?? current)
  const select = useRef<RefSelectProps>(null)
  const saveButton = useRef<HTMLButtonElement>(null)
  const save = useMutation({
    mutationFn: () => api.papers.saveWorkbook(month, language, `${t('office:menu.accounts')} ${month}.xlsx`),
    onSuccess: () => toast.success(t('month.saved')),
    onError: (error) => isRefusal(error, 'cancelled') || toast.failure(error),
  })

  return (
    <Modal
      open
      width={500}
      title={t('month.title')}
      footer={null}
      onCancel={onClose}
      afterOpenChange={() => select.current?.focus()}
    >
      <div className={styles.stack}>
        <Select
          ref={select}
          aria-label={t('accounts.month')}
          value={month}
          options={months.map((value) => ({ value, label: formatMonth(value, language) }))}
          onChange={setMonth}
        />
        <section>
          <h3>{t('month.uninvoiced')}</h3>
          <Uninvoiced month={month} current={current} onIssued={() => saveButton.current?.focus()} />
        </section>
        <section>
          <h3>{t('month.workbook')}</h3>
          <p className={styles.quiet}>{t('month.workbookHint')}</p>
          <Button
            ref={saveButton}
            type="primary"
            icon={<DownloadOutlined aria-hidden />}
            loading={save.isPending}
            onClick={() => save.mutate()}
          >
            {t('month.save')}
          </Button>
        </section>
      </div>
    </Modal>
  )
}

function Uninvoiced({ month, current, onIssued }: { month: string; current: string; onIssued: () => void }) {
  const { t } = useTranslation('papers')
  const language = useLanguage()
  const toast = useToast()
  const query: ListQuery = {
    filters: { status: 'delivered', isInvoiced: false, deliveredAt: daysOfMonth(month) },
  }
  const { data: plan, error } = useInvoicingPlan({ query, except: [] })
  const issue = useMutation({
    // With the count, an order delivered since it was shown is not invoiced unseen.
    mutationFn: (count: number) => api.papers.issueInvoices({ query, except: [], count }),
    onSuccess({ toIssue }) {
      toast.success(t('month.issued', { total: toIssue }))
      onIssued()
    },
    onError: (failure) => toast.failure(failure),
  })

  if (error) return <Alert type="error" showIcon title={describeError(error)} />
  if (!plan) return <Skeleton active title={false} paragraph={{ rows: 1 }} />
  if (plan.toIssue === 0) return <p className={styles.quiet}>{t('month.none')}</p>
  return (
    <>
      <PlanWords plan={plan} />
      {month !== current && <p>{t('month.late', { month: formatMonth(current, language) })}</p>}
      <MentionsWarning />
      <Button loading={issue.isPending} onClick={() => issue.mutate(plan.toIssue)}>
        {t('month.issue')}
      </Button>
    </>
  )
}
