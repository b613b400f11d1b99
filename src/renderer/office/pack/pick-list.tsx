import { useQuery } from '@tanstack/react-query'
import { Button, Modal } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { OrderQuery, Selection } from '@renderer/api/list-query'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { PrintButton } from '../papers/print-button'
import { Item } from '../scanner/item'
import station from '../scanner/station.module.css'
import { LoadFailed, Loading } from '../ui/notice'
import { useReturnFocus } from '../ui/use-return-focus'
import styles from './pack.module.css'

interface PickListProps {
  orders: Selection<OrderQuery>
}

function PickListDialog({ orders, onClose }: PickListProps & { onClose: () => void }) {
  const { t } = useTranslation('warehouse')
  useReturnFocus()
  const { data, error, refetch } = useQuery({
    queryKey: [...keys.shop, 'orders', 'pick list', orders],
    queryFn: ({ signal }) => api.warehouse.pickList(orders, signal),
  })
  const footer = data && (
    <div className={styles.papers}>
      <PrintButton job={{ paper: 'slip', orders }}>{t('pick.slips')}</PrintButton>
      <PrintButton autoFocus type="primary" shortcut="dialog" job={{ paper: 'pickList', ...data }}>
        {t('pick.print')}
      </PrintButton>
    </div>
  )
  const title = data ? t('pick.open', { count: data.orderNumbers.length }) : t('pick.title')
  return (
    <Modal open centered width={680} title={title} footer={footer ?? null} onCancel={onClose}>
      <div className={styles.picks} tabIndex={0}>
        {!data && (error ? <LoadFailed error={error} onRetry={refetch} /> : <Loading />)}
        <table className={station.table} aria-label={t('pick.title')}>
          <tbody>
            {data?.rows.map((row) => (
              <tr key={`${row.id} ${row.color}`}>
                <td>
                  <Item item={row} colors={[row.color]} />
                </td>
                <td className={styles.tally}>{row.quantity}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Modal>
  )
}

export function PickListButton({ orders, count }: PickListProps & { count: number }) {
  const { t } = useTranslation('warehouse')
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button block onClick={() => setOpen(true)}>
        {t('pick.open', { count })}
      </Button>
      {isOpen && <PickListDialog orders={orders} onClose={() => setOpen(false)} />}
    </>
  )
}
