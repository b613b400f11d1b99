/** What a delivery and a count have in common. */
import { CloseOutlined } from '@ant-design/icons'
import type { UseQueryResult } from '@tanstack/react-query'
import { App, Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { focusScanField } from '../scanner/scan-bar'
import station from '../scanner/station.module.css'
import { LoadFailed, Loading } from '../ui/notice'

export function Signed({ value }: { value: number }) {
  return <bdi dir="ltr">{value > 0 ? `+${value}` : String(value).replace('-', '−')}</bdi>
}

export function RemoveButton({ title, onRemove }: { title: string; onRemove: () => void }) {
  const { t } = useTranslation('warehouse')
  function remove(): void {
    onRemove()
    focusScanField()
  }
  return (
    <Button type="text" icon={<CloseOutlined />} aria-label={t('draft.remove', { title })} onClick={remove} />
  )
}

/** Nothing has been saved yet, so there would be nothing to undo. */
export function DiscardButton({ disabled, onDiscard }: { disabled: boolean; onDiscard: () => void }) {
  const { t } = useTranslation('warehouse')
  const { modal } = App.useApp()
  const ask = () =>
    modal.confirm({
      title: t('draft.discardTitle'),
      content: t('draft.discardEffect'),
      okText: t('draft.discard'),
      okButtonProps: { danger: true },
      onOk: onDiscard,
      // This button is disabled by then, and cannot take the focus back.
      focusable: { autoFocusButton: 'cancel', focusTriggerAfterClose: false },
      afterClose: focusScanField,
    })
  return (
    <Button disabled={disabled} onClick={ask}>
      {t('draft.discard')}
    </Button>
  )
}

interface DraftTableProps {
  label: string
  headings: string[]
  query: UseQueryResult
  /** Stands in while there are no rows. */
  empty: ReactNode
  children: ReactNode[]
}

export function DraftTable({ label, headings, query, empty, children }: DraftTableProps) {
  if (query.isError) return <LoadFailed error={query.error} onRetry={query.refetch} />
  if (children.length === 0) return query.isPending ? <Loading /> : empty
  return (
    <div className={station.scroll}>
      <table className={station.table} aria-label={label}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  )
}
