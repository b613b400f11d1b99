import { Alert, Modal } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { newId } from '@shared/ids'
import { api } from '../api'
import { useChange } from '../data/use-change'
import { Item } from '../scanner/item'
import station from '../scanner/station.module.css'
import { Pill } from '../ui/pill'
import { useReturnFocus } from '../ui/use-return-focus'
import { useShortcut } from '../ui/use-shortcut'
import type { CountRow } from './count-draft'
import { Signed } from './draft-parts'
import styles from './stock.module.css'

export function Difference({ difference }: Pick<CountRow, 'difference'>) {
  if (difference === 0) return <Pill tone="success">0</Pill>
  return (
    <Pill tone={difference < 0 ? 'danger' : 'info'}>
      <Signed value={difference} />
    </Pill>
  )
}

interface CountReviewProps {
  rows: CountRow[]
  onApplied: (productIds: string[]) => void
  onClose: () => void
}

export function CountReview({ rows, onApplied, onClose }: CountReviewProps) {
  const { t } = useTranslation('warehouse')
  useReturnFocus()
  const [idempotencyKey] = useState(newId)
  const sure = rows.filter(({ mustRecount }) => !mustRecount)
  const differing = sure.filter(({ difference }) => difference !== 0)
  const apply = useChange(
    async () => {
      const lines = sure.map(({ line }) => {
        const { hasMoved: _, ...sent } = line
        return sent
      })
      const saved = await api.warehouse.applyCount({ lines }, idempotencyKey)
      onApplied(lines.map(({ product }) => product))
      return saved
    },
    () => t('count.done'),
  )

  function submit(): void {
    if (sure.length > 0 && !apply.isPending) apply.mutate()
  }
  useShortcut(['mod+Enter'], submit, { inDialogs: true })

  return (
    <Modal
      open
      centered
      width={760}
      title={t('count.reviewTitle')}
      okText={t('count.apply')}
      okButtonProps={{ disabled: sure.length === 0, autoFocus: true }}
      confirmLoading={apply.isPending}
      onOk={submit}
      onCancel={onClose}
    >
      <p className={styles.summary}>
        {t('count.summary', { total: sure.length, differing: differing.length })}
      </p>
      {sure.length < rows.length && (
        <Alert showIcon type="warning" title={t('count.leftOut', { total: rows.length - sure.length })} />
      )}
      {differing.length > 0 && (
        <div className={styles.review} tabIndex={0}>
          <table className={station.table} aria-label={t('count.reviewTitle')}>
            <thead>
              <tr>
                <th>{t('columns.product')}</th>
                <th>{t('columns.difference')}</th>
                <th>{t('columns.forSale')}</th>
                <th>{t('columns.after')}</th>
              </tr>
            </thead>
            <tbody>
              {differing.map(({ level, difference, quantity, short }) => (
                <tr key={level.id}>
                  <td>
                    <Item item={level} />
                    {short > 0 && <p className={styles.problem}>{t('count.short', { units: short })}</p>}
                  </td>
                  <td>
                    <Difference difference={difference} />
                  </td>
                  <td>{level.quantity}</td>
                  <td>{quantity}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Modal>
  )
}
