import { Button, Input, Select } from 'antd'
import { type SyntheticEvent, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { StockLevel } from '@shared/contract/warehouse'
import { newId } from '@shared/ids'
import { limits } from '@shared/limits'
import { readNumber } from '@shared/numbers'
import { type AdjustmentReason, adjustmentReasons } from '@shared/stock'
import { api } from '../api'
import { useChange } from '../data/use-change'
import styles from './stock.module.css'

/** The reason gives the direction, so that 2 damaged cannot become 2 more. A plain correction goes by its sign. */
function deltaOf(reason: AdjustmentReason, units: number): number {
  if (reason === 'adjustment') return units
  return reason === 'found' ? Math.abs(units) : -Math.abs(units)
}

const blank = () => ({ typed: '', note: '', idempotencyKey: newId() })

export function AdjustForm({ level }: { level: StockLevel }) {
  const { t } = useTranslation('warehouse')
  const [reason, setReason] = useState<AdjustmentReason>('damaged')
  const [form, setForm] = useState(blank)
  const delta = deltaOf(reason, readNumber(form.typed) ?? 0)
  const after = level.quantity + delta
  const isValid = Number.isInteger(delta) && delta !== 0 && after >= 0
  const adjust = useChange(
    () => api.warehouse.adjust(level.id, { delta, reason, note: form.note }, form.idempotencyKey),
    () => t('adjust.done', { title: level.title }),
  )

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    if (isValid && !adjust.isPending) adjust.mutate(undefined, { onSuccess: () => setForm(blank()) })
  }

  function hint(): string {
    if (isValid) return t('adjust.result', { units: after })
    return after < 0 ? t('adjust.belowZero', { units: level.quantity }) : t('adjust.hint')
  }

  return (
    <form className={styles.adjust} aria-label={t('adjust.title')} onSubmit={submit}>
      <Select
        aria-label={t('adjust.reason')}
        value={reason}
        options={adjustmentReasons.map((value) => ({ value, label: t(`reasons.${value}`) }))}
        onChange={setReason}
      />
      <Input
        aria-label={t('adjust.units')}
        aria-describedby="adjust-hint"
        placeholder={t('adjust.units')}
        autoComplete="off"
        status={form.typed && !isValid ? 'error' : undefined}
        value={form.typed}
        onChange={({ target }) => setForm({ ...form, typed: target.value })}
      />
      <Input
        aria-label={t('note')}
        placeholder={t('note')}
        maxLength={limits.noteMax}
        value={form.note}
        onChange={({ target }) => setForm({ ...form, note: target.value })}
      />
      <Button type="primary" htmlType="submit" disabled={!isValid} loading={adjust.isPending}>
        {t('adjust.submit')}
      </Button>
      <p id="adjust-hint" aria-live="polite">
        {hint()}
      </p>
    </form>
  )
}
