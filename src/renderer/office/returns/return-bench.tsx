import { Alert, Button, Checkbox, Input } from 'antd'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { formatMoney } from '@shared/money'
import { useLanguage } from '@renderer/locales/use-language'
import { barcodeOf } from '../pack/order-goods'
import { OrderHeading } from '../pack/order-heading'
import { CountInput } from '../scanner/count-input'
import { FinishButton } from '../ui/finish-button'
import { Item } from '../scanner/item'
import station from '../scanner/station.module.css'
import { AmountInput } from '../ui/amount-input'
import {
  refundable,
  refundOf,
  returnable,
  type ReturnDraft,
  roomOn,
  takenOf,
  withEverything,
  withUnits,
} from './return-draft'
import styles from './returns.module.css'

const fates = ['restocked', 'writtenOff'] as const

interface DraftProps {
  draft: ReturnDraft
  onChange: (draft: ReturnDraft) => void
}

function ReturnLines({ draft, onChange }: DraftProps) {
  const { t } = useTranslation('warehouse')
  return (
    <table className={station.table} aria-label={t('pack.items')}>
      <thead>
        <tr>
          <th>{t('columns.product')}</th>
          <th>{t('returns.stillOut')}</th>
          {fates.map((fate) => (
            <th key={fate}>{t(`returns.${fate}`)}</th>
          ))}
          <th>{t('returns.all')}</th>
        </tr>
      </thead>
      <tbody>
        {returnable(draft).map((line) => {
          const isFull = roomOn(draft, line) === 0
          const taken = takenOf(draft, line.id)
          const toggled = isFull
            ? { ...draft, lines: draft.lines.filter((one) => one !== taken) }
            : withUnits(draft, line, 'restocked', line.quantity - taken.writtenOff)
          return (
            <tr key={line.id} data-done={isFull}>
              <td>
                <Item
                  item={{ ...line, barcode: barcodeOf(draft.goods, line) }}
                  colors={[line.color]}
                  size={56}
                />
              </td>
              <td>{line.quantity}</td>
              {fates.map((fate) => (
                <td key={fate}>
                  <CountInput
                    label={`${t(`returns.${fate}`)}: ${line.title}`}
                    value={taken[fate]}
                    max={line.quantity}
                    onChange={(units) => onChange(withUnits(draft, line, fate, units))}
                  />
                </td>
              ))}
              <td>
                <Checkbox
                  aria-label={t('pack.tick', { title: line.title })}
                  checked={isFull}
                  onChange={() => onChange(toggled)}
                />
              </td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}

interface ReturnBenchProps extends DraftProps {
  isSaving: boolean
  onRecord: () => void
  onDelivered: () => void
  onPutAside: () => void
}

export function ReturnBench({
  draft,
  onChange,
  isSaving,
  onRecord,
  onDelivered,
  onPutAside,
}: ReturnBenchProps) {
  const { t } = useTranslation('warehouse')
  const language = useLanguage()
  const most = refundable(draft.goods)
  const refund = refundOf(draft)
  const isRefundValid = refund === null || (refund >= 0 && refund <= most)
  return (
    <>
      <OrderHeading order={draft.goods.order}>
        <Button onClick={onPutAside}>{t('putAside')}</Button>
        <Button onClick={() => onChange(withEverything(draft))}>{t('returns.everything')}</Button>
      </OrderHeading>
      {draft.goods.order.status === 'shipped' && (
        <Alert
          banner
          role="note"
          title={t('returns.wasItDelivered')}
          action={<Button onClick={onDelivered}>{t('returns.wasDelivered')}</Button>}
        />
      )}
      <div className={station.scroll}>
        <ReturnLines draft={draft} onChange={onChange} />
      </div>
      <div className={station.bar}>
        {most > 0 && (
          <label>
            {t('returns.refund')}
            <AmountInput
              className={styles.amount}
              aria-describedby="refund-limit"
              status={isRefundValid ? undefined : 'error'}
              value={refund}
              onChange={(typedRefund) => onChange({ ...draft, typedRefund })}
            />
          </label>
        )}
        <span id="refund-limit" className={isRefundValid ? station.quiet : styles.problem}>
          {most > 0 ? t('returns.atMost', { amount: formatMoney(most, language) }) : t('returns.nothingPaid')}
        </span>
        <Input
          className={styles.note}
          aria-label={t('note')}
          placeholder={t('note')}
          maxLength={limits.noteMax}
          value={draft.note}
          onChange={({ target }) => onChange({ ...draft, note: target.value })}
        />
        <FinishButton
          disabled={draft.lines.length === 0 || !isRefundValid}
          loading={isSaving}
          onClick={onRecord}
        >
          {t('returns.record')}
        </FinishButton>
      </div>
    </>
  )
}
