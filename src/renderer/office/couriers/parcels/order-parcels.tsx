import { EditOutlined } from '@ant-design/icons'
import { useQuery } from '@tanstack/react-query'
import { Alert, Button } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Order } from '@shared/models'
import { can } from '@shared/roles'
import type { Parcel, ParcelQuery } from '@renderer/api/couriers'
import { api } from '../../api'
import { keys } from '../../data/query-keys'
import { useUser } from '../../session/session'
import styles from '../couriers.module.css'
import { Dirhams } from '../dirhams'
import { HandOverButton } from '../hand-over/hand-over-button'
import { Sums } from '../sums'
import { CashDialog, TrackingDialog } from './parcel-dialogs'
import { ParcelPill } from './parcel-pill'

function ParcelCard({ parcel }: { parcel: Parcel }) {
  const { t } = useTranslation('couriers')
  const maySettle = can(useUser().role, 'settlePayments')
  const [dialog, setDialog] = useState<'cash' | 'tracking'>()
  const close = (): void => setDialog(undefined)
  const { courier, due, collected, writtenOff, fee = 0, owed, state } = parcel
  const isOpen = owed > 0 || (state === 'out' && due > 0)
  return (
    <div className={styles.parcel}>
      <div className={styles.buttons}>
        <strong>
          <bdi>{courier.name}</bdi>
        </strong>
        <bdi>{parcel.trackingNumber}</bdi>
        <Button
          type="text"
          size="small"
          icon={<EditOutlined />}
          aria-label={t('parcel.retrack')}
          onClick={() => setDialog('tracking')}
        />
        <ParcelPill parcel={parcel} />
        {maySettle && isOpen && (
          <Button size="small" className={styles.settle} onClick={() => setDialog('cash')}>
            {t('cash.title')}
          </Button>
        )}
      </div>
      <Sums
        sums={[
          [t('columns.due'), <Dirhams key="due" amount={due} />],
          collected > 0 && [t('columns.collected'), <Dirhams key="collected" amount={collected} />],
          fee > 0 && [t('columns.fees'), <Dirhams key="fee" amount={fee} />],
          writtenOff > 0 && [t('columns.writtenOff'), <Dirhams key="writtenOff" amount={writtenOff} />],
          owed > 0 && [t('columns.owed'), <Dirhams key="owed" amount={owed} />],
        ]}
      />
      {isOpen && parcel.order.isPaid && (
        <Alert type="warning" title={t(owed > 0 ? 'parcel.paidButOwed' : 'parcel.paidButDue')} />
      )}
      {dialog === 'cash' && <CashDialog parcel={parcel} onClose={close} />}
      {dialog === 'tracking' && <TrackingDialog parcel={parcel} onClose={close} />}
    </div>
  )
}

/** An order's trips with couriers, the latest first. */
export function OrderParcels({ order }: { order: Order }) {
  const { t } = useTranslation('couriers')
  const query: ParcelQuery = { filters: { order: order.id } }
  const { data } = useQuery({
    queryKey: keys.list('parcels', query),
    queryFn: ({ signal }) => api.couriers.parcels(query, signal),
  })
  const mayGo =
    order.status === 'packed' ||
    order.status === 'refused' ||
    (order.status === 'shipped' && data?.total === 0)
  if (!data || (data.total === 0 && !mayGo)) return null
  return (
    <section>
      <header>
        <h3>{t('columns.courier')}</h3>
        {mayGo && <HandOverButton size="small" selection={{ ids: [order.id] }} />}
      </header>
      {data.items.map((parcel) => (
        <ParcelCard key={parcel.id} parcel={parcel} />
      ))}
    </section>
  )
}
