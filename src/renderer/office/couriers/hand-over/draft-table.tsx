import { CloseOutlined } from '@ant-design/icons'
import { Button, Input } from 'antd'
import { type ClipboardEvent, memo, useEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { OrderNumber } from '../../orders/order-facts'
import styles from '../couriers.module.css'
import { Dirhams } from '../dirhams'
import type { DraftParcel } from './draft'
import { focusNextRow, type useDraft } from './use-draft'

type Draft = ReturnType<typeof useDraft>

interface RowProps extends Pick<Draft, 'track' | 'remove' | 'setCurrentId' | 'isSending'> {
  parcel: DraftParcel
  prefix: string
  isCurrent: boolean
  isRepeat: boolean
}

const DraftRow = memo(function DraftRow({
  parcel,
  prefix,
  isCurrent,
  isRepeat,
  isSending,
  track,
  remove,
  setCurrentId,
}: RowProps) {
  const { t } = useTranslation('couriers')
  const { _id: id, number } = parcel
  const row = useRef<HTMLTableRowElement>(null)
  useEffect(() => {
    if (isCurrent) row.current?.scrollIntoView({ block: 'nearest' })
  }, [isCurrent])

  return (
    <tr ref={row} aria-current={isCurrent}>
      <th scope="row">
        <strong>
          <OrderNumber number={number} />
        </strong>
      </th>
      <td>
        <bdi>{parcel.name}</bdi>
      </td>
      <td>
        <bdi>{parcel.city}</bdi>
      </td>
      <td data-number>
        <Dirhams amount={parcel.due} />
      </td>
      <td className={styles.tracking}>
        <Input
          aria-label={t('handOver.trackingOf', { number })}
          dir="ltr"
          autoComplete="off"
          spellCheck={false}
          maxLength={limits.codeMax}
          placeholder={`${prefix}${number}`}
          status={isRepeat ? 'error' : undefined}
          aria-invalid={isRepeat}
          readOnly={isSending}
          value={parcel.trackingNumber}
          onFocus={() => setCurrentId(id)}
          onChange={({ target }) => track(id, target.value)}
          onPressEnter={focusNextRow}
        />
        {isRepeat && <small className={styles.problem}>{t('handOver.repeated')}</small>}
      </td>
      <td data-number>
        <Button
          type="text"
          icon={<CloseOutlined />}
          aria-label={t('handOver.remove', { number })}
          disabled={isSending}
          onClick={() => remove(id)}
        />
      </td>
    </tr>
  )
})

export function DraftTable({
  draft,
  prefix,
  repeats,
}: {
  draft: Draft
  prefix: string
  repeats: Set<string>
}) {
  const { t } = useTranslation('couriers')
  const { parcels, currentId, isSending, track, remove, setCurrentId } = draft

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text/plain')
    if (isSending || !currentId || !/[\t\r\n]/.test(text.trimEnd())) return
    event.preventDefault()
    draft.paste(currentId, text)
  }

  return (
    <div className={styles.scroller} onPaste={onPaste}>
      <table className={styles.table} aria-label={t('views.parcels')}>
        <thead>
          <tr>
            <th>{t('columns.order')}</th>
            <th>{t('columns.customer')}</th>
            <th>{t('columns.city')}</th>
            <th data-number>{t('columns.due')}</th>
            <th colSpan={2}>{t('columns.tracking')}</th>
          </tr>
        </thead>
        <tbody>
          {parcels.map((parcel) => (
            <DraftRow
              key={parcel._id}
              {...{ parcel, prefix, isSending, track, remove, setCurrentId }}
              isCurrent={parcel._id === currentId}
              isRepeat={repeats.has(parcel._id)}
            />
          ))}
        </tbody>
      </table>
      <p className={styles.footnote}>{t('handOver.trackingHint')}</p>
    </div>
  )
}
