import { useMutation } from '@tanstack/react-query'
import { Alert, Button, Modal } from 'antd'
import { useId, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { BulkAction } from '@shared/contract/bulk-actions'
import { newId } from '@shared/ids'
import type { ProductQuery, Selection } from '@renderer/api/list-query'
import { ConflictList } from '../activity/conflict-list'
import { api } from '../api'
import { isRefusal } from '../data/query-client'
import { describeError } from '../ui/describe-error'
import { useReturnFocus } from '../ui/use-return-focus'
import { useToast } from '../ui/use-toast'
import { type ActionName, actionOf, blankDraft } from './action-draft'
import { ActionFields } from './action-fields'
import styles from './bulk.module.css'
import { PreviewRows } from './preview-rows'
import { usePreview } from './use-preview'

interface BulkDialogProps {
  name: ActionName
  selection: Selection<ProductQuery>
  onDone: () => void
  onClose: () => void
}

function Failure({ error }: { error: Error }) {
  const { t } = useTranslation('bulk')
  if (!isRefusal(error, 'conflict')) return <Alert type="error" showIcon title={describeError(error)} />
  const { conflicts } = error
  return (
    <Alert
      type="warning"
      showIcon
      className={styles.moved}
      title={t(conflicts.length > 0 ? 'moved' : 'selectionMoved')}
      description={conflicts.length > 0 && <ConflictList conflicts={conflicts} />}
    />
  )
}

/** One bulk action: its fields, the old and new values that they give, and the button that stores exactly those. */
export default function BulkDialog({ name, onDone, onClose, ...props }: BulkDialogProps) {
  const { t } = useTranslation(['bulk', 'products', 'recordForm'])
  const toast = useToast()
  const formId = useId()
  const form = useRef<HTMLFormElement>(null)
  useReturnFocus()
  const [selection] = useState(props.selection)
  const [idempotencyKey] = useState(newId)
  const [draft, setDraft] = useState(blankDraft)
  const action = actionOf(name, draft)
  const preview = usePreview(selection, action)
  const shown = action && preview.isCurrent ? preview.query.data : undefined
  const count = shown?.counts.changed ?? 0

  const apply = useMutation({
    mutationFn: (seen: { action: BulkAction; token: string }) =>
      api.bulk.apply(selection, seen.action, seen.token, idempotencyKey),
    onSuccess(saved) {
      toast.success(t(`done.${name}`, { products: t('products', { count: saved.changed }) }), saved)
      onDone()
    },
    onError(error) {
      if (!isRefusal(error, 'conflict')) return
      preview.turnTo({ show: 'changed' })
      void preview.query.refetch()
    },
  })

  function focusFirstField(): void {
    if (form.current?.contains(document.activeElement)) return
    const find = (selector: string) => form.current?.querySelector<HTMLElement>(selector)
    const first = find('[data-first]') ?? find('input')
    first?.focus()
  }

  const isWrong = !action && draft.typed.trim() !== ''
  const prompt = isWrong ? t(name === 'stock' ? 'notCount' : 'notNumber') : t('prompt')
  return (
    <Modal
      open
      centered
      width={820}
      title={t(`titles.${name}`)}
      mask={{ closable: false }}
      onCancel={() => apply.isPending || onClose()}
      afterOpenChange={focusFirstField}
      footer={
        <>
          <Button disabled={apply.isPending} onClick={onClose}>
            {t('recordForm:cancel')}
          </Button>
          <Button
            type="primary"
            htmlType="submit"
            form={formId}
            danger={name === 'delete'}
            disabled={count === 0}
            loading={apply.isPending}
          >
            {count === 0
              ? t('applyIdle')
              : t(name === 'delete' ? 'delete' : 'apply', { products: t('products', { count }) })}
          </Button>
        </>
      }
    >
      <div className={styles.body}>
        <p className={styles.hint}>{t(`hints.${name}`)}</p>
        <form
          ref={form}
          id={formId}
          className={styles.fields}
          onSubmit={(event) => {
            event.preventDefault()
            if (action && shown && !apply.isPending) apply.mutate({ action, token: shown.token })
          }}
        >
          <ActionFields
            action={name}
            draft={draft}
            isWrong={isWrong}
            onChange={(changes) => {
              setDraft({ ...draft, ...changes })
              if (apply.isError) apply.reset()
            }}
          />
        </form>
        {apply.error && <Failure error={apply.error} />}
        {action ? (
          <PreviewRows preview={preview} />
        ) : (
          <p role="status" className={styles.instead}>
            {prompt}
          </p>
        )}
      </div>
    </Modal>
  )
}
