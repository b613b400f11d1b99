import { useMutation } from '@tanstack/react-query'
import { Alert, Button, Checkbox, Form, Input, Modal, Radio } from 'antd'
import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { newId } from '@shared/ids'
import { limits } from '@shared/limits'
import type { Order } from '@shared/models'
import { isRestocked } from '@shared/order-status'
import type { Selection } from '@renderer/api/list-query'
import { host } from '@renderer/host/office-host'
import { api } from '../api'
import { fieldRules } from '../record-form/field-rules'
import { describeError } from '../ui/describe-error'
import { useReturnFocus } from '../ui/use-return-focus'
import { MentionsWarning, PlanWords, useInvoicingPlan } from './issue-notices'
import styles from './papers.module.css'
import type { Output, PrintJob } from './print-job'
import { usePrint } from './use-print'

export type PrintedOrders = { order: Order } | { selection: Selection; count: number }

const papers = ['slip', 'label', 'invoice'] as const
type Paper = (typeof papers)[number]

const lastPaperKey = 'paper'

/** Chooses the paper for one order or many. Invoices that are still to be issued are issued first. */
export function PrintDialog({ printed, onClose }: { printed: PrintedOrders; onClose: () => void }) {
  const { t } = useTranslation(['papers', 'recordForm'])
  const print = usePrint()
  useReturnFocus()
  const { order, count, selection } =
    'order' in printed
      ? { ...printed, count: 1, selection: { ids: [printed.order.id] } }
      : { ...printed, order: null }

  const [form] = Form.useForm<{ name: string; ice: string }>()
  // Never the invoice: Ctrl+P and Enter out of habit must not issue one.
  const [paper, setPaper] = useState<Paper>(host.preferences.get(lastPaperKey) === 'label' ? 'label' : 'slip')
  const [isReplacing, setIsReplacing] = useState(false)
  const [isToBusiness, setIsToBusiness] = useState(false)
  const [idempotencyKey] = useState(newId)
  const choices = useRef<HTMLDivElement>(null)

  const isTooMany = count > limits.printMax
  const isInvoice = paper === 'invoice'
  const planned = useInvoicingPlan(selection, { enabled: isInvoice && !isTooMany })
  const plan = isInvoice ? planned.data : undefined
  const willIssue = plan !== undefined && (plan.toIssue > 0 || isReplacing)
  const isReady = !isTooMany && (!isInvoice || willIssue || Boolean(plan?.invoiced))

  const issue = useMutation({
    async mutationFn(values: { name: string; ice: string }): Promise<unknown> {
      if (!order) return api.papers.issueInvoices(selection)
      const business = isToBusiness ? values : undefined
      if (isReplacing) return api.papers.replaceInvoice(order.id, business, idempotencyKey)
      return api.papers.issueInvoice(order.id, business)
    },
  })

  async function jobOf(): Promise<PrintJob> {
    if (paper === 'invoice') return { paper, invoices: await api.papers.currentInvoices(selection) }
    host.preferences.set(lastPaperKey, paper)
    return { paper, orders: selection }
  }

  function start(output: Output): void {
    if (!isReady || issue.isPending) return
    function finish(): void {
      onClose()
      void print(jobOf, output)
    }
    if (!willIssue) return finish()
    form.validateFields().then(
      (values) => issue.mutate(values, { onSuccess: finish }),
      // The form shows what is wrong at its field.
      () => {},
    )
  }

  const error = issue.error ?? (isInvoice ? planned.error : null)
  return (
    <Modal
      open
      centered
      width={500}
      title={order ? t('dialog.one', { number: order.number }) : t('dialog.many', { total: count })}
      footer={null}
      onCancel={() => issue.isPending || onClose()}
      afterOpenChange={() => choices.current?.querySelector<HTMLElement>(':checked')?.focus()}
    >
      <Form
        form={form}
        name="print"
        layout="vertical"
        requiredMark={false}
        className={styles.stack}
        onFinish={() => start('printer')}
      >
        <Radio.Group
          ref={choices}
          name="paper"
          aria-label={t('dialog.paper')}
          className={styles.choices}
          value={paper}
          onChange={({ target }) => setPaper(target.value as Paper)}
        >
          {papers.map((value) => (
            <Radio key={value} value={value}>
              {t(`files.${value}`)} <small>{t(`dialog.hints.${value}`)}</small>
            </Radio>
          ))}
        </Radio.Group>

        {plan && (
          <section>
            <PlanWords plan={isReplacing ? { ...plan, toIssue: 1, invoiced: 0 } : plan} />
            {order && plan.invoiced > 0 && !isRestocked(order.status) && (
              <Checkbox checked={isReplacing} onChange={({ target }) => setIsReplacing(target.checked)}>
                {t('dialog.replace')}
              </Checkbox>
            )}
            {order && willIssue && (
              <Checkbox checked={isToBusiness} onChange={({ target }) => setIsToBusiness(target.checked)}>
                {t('dialog.toBusiness')}
              </Checkbox>
            )}
            {order && willIssue && isToBusiness && <BusinessFields name={order.customer.name} />}
            {willIssue && <MentionsWarning />}
          </section>
        )}
        {isTooMany && <Alert type="warning" showIcon title={t('dialog.tooMany', { max: limits.printMax })} />}
        {error && <Alert type="error" showIcon title={describeError(error)} />}

        <div className={styles.buttons}>
          <Button disabled={issue.isPending} onClick={onClose}>
            {t('recordForm:cancel')}
          </Button>
          {host.savePdf && (
            <Button disabled={!isReady} onClick={() => start('pdf')}>
              {t(willIssue ? 'dialog.issueAndSave' : 'savePdf')}
            </Button>
          )}
          <Button type="primary" htmlType="submit" disabled={!isReady} loading={issue.isPending}>
            {t(willIssue ? 'dialog.issueAndPrint' : 'print')}
          </Button>
        </div>
      </Form>
    </Modal>
  )
}

function BusinessFields({ name }: { name: string }) {
  const { t } = useTranslation('papers')
  const rules = fieldRules(useTranslation('recordForm').t)
  return (
    <div className={styles.pair}>
      <Form.Item
        name="name"
        label={t('dialog.company')}
        initialValue={name}
        rules={[rules.required(), rules.length({ max: limits.legalMentionMax })]}
      >
        <Input dir="auto" />
      </Form.Item>
      <Form.Item
        name="ice"
        label={t('dialog.ice')}
        validateTrigger="onBlur"
        rules={[rules.required(), rules.ice()]}
      >
        <Input dir="ltr" inputMode="numeric" autoComplete="off" />
      </Form.Item>
    </div>
  )
}
