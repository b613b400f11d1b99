import { DownloadOutlined, QuestionOutlined } from '@ant-design/icons'
import { useQuery } from '@tanstack/react-query'
import { Button } from 'antd'
import { useTranslation } from 'react-i18next'
import { Link, useParams } from 'react-router-dom'
import { shopDay } from '@shared/calendar'
import { limits } from '@shared/limits'
import { toCentimes } from '@shared/money'
import type { Parcel, ParcelQuery } from '@renderer/api/couriers'
import { api } from '../../api'
import { isRefusal } from '../../data/query-client'
import { keys } from '../../data/query-keys'
import { OrderNumber } from '../../orders/order-facts'
import { PrintButton } from '../../papers/print-button'
import { ListDrawer } from '../../ui/list-drawer'
import { LoadFailed, Loading, Notice } from '../../ui/notice'
import { useToast } from '../../ui/use-toast'
import styles from '../couriers.module.css'
import { Dirhams } from '../dirhams'
import { ParcelPill } from '../parcels/parcel-pill'
import { paths } from '../paths'

const manifestLineOf = ({ order, trackingNumber, name, phone, city, due }: Parcel) => ({
  orderNumber: order.number,
  trackingNumber,
  name,
  phone,
  city,
  cashCentimes: toCentimes(due),
})

function Papers({ id, first, parcels }: { id: string; first: Parcel; parcels: Parcel[] }) {
  const { t } = useTranslation(['couriers', 'office'])
  const toast = useToast()
  const courier = first.courier.name

  async function download(format: 'xlsx' | 'csv'): Promise<void> {
    try {
      const name = courier.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()
      await api.couriers.downloadSheet(id, format, `${name} ${shopDay(first.createdAt)}.${format}`)
      toast.success(t('office:export.done'))
    } catch (error) {
      if (!isRefusal(error, 'cancelled')) toast.failure(error)
    }
  }

  return (
    <div className={styles.buttons}>
      <Button
        type="primary"
        autoFocus
        icon={<DownloadOutlined aria-hidden />}
        onClick={() => void download('xlsx')}
      >
        {t('handOver.sheet')}
      </Button>
      <Button onClick={() => void download('csv')}>{t('handOver.sheetAsCsv')}</Button>
      <PrintButton
        shortcut="dialog"
        job={() => ({
          paper: 'manifest',
          courier,
          at: first.createdAt,
          parcels: parcels.map(manifestLineOf),
        })}
      >
        {t('handOver.manifest')}
      </PrintButton>
      <PrintButton job={() => ({ paper: 'label', orders: { ids: parcels.map(({ order }) => order._id) } })}>
        {t('handOver.labels')}
      </PrintButton>
    </div>
  )
}

function ParcelTable({ parcels }: { parcels: Parcel[] }) {
  const { t } = useTranslation('couriers')
  return (
    <table className={styles.table} aria-label={t('views.parcels')}>
      <thead>
        <tr>
          <th>{t('columns.order')}</th>
          <th>{t('columns.tracking')}</th>
          <th>{t('columns.customer')}</th>
          <th>{t('columns.state')}</th>
          <th data-number>{t('columns.due')}</th>
        </tr>
      </thead>
      <tbody>
        {parcels.map((parcel) => (
          <tr key={parcel.id}>
            <th scope="row">
              <Link to={`/admin/orders/${parcel.order._id}`}>
                <OrderNumber number={parcel.order.number} />
              </Link>
            </th>
            <td>
              <bdi>{parcel.trackingNumber}</bdi>
            </td>
            <td>
              <bdi>{parcel.name}</bdi>
            </td>
            <td>
              <ParcelPill parcel={parcel} />
            </td>
            <td data-number>
              <Dirhams amount={parcel.due} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export function HandOverDrawer() {
  const { t } = useTranslation('couriers')
  const { id = '' } = useParams()
  const query: ParcelQuery = { filters: { handOver: id }, sort: 'createdAt', limit: limits.handOverMax }
  const { data, error, refetch } = useQuery({
    queryKey: keys.list('parcels', query),
    queryFn: ({ signal }) => api.couriers.parcels(query, signal),
  })
  const first = data?.items[0]

  function content() {
    if (!data) return error ? <LoadFailed error={error} onRetry={refetch} /> : <Loading />
    if (!first) return <Notice icon={<QuestionOutlined />} title={t('handOver.gone')} />
    return (
      <div className={styles.stack}>
        <Papers id={id} first={first} parcels={data.items} />
        <ParcelTable parcels={data.items} />
      </div>
    )
  }

  const title = first
    ? t('handOver.done', { courier: first.courier.name, parcels: t('parcelCount', { count: data.total }) })
    : t('views.handOvers')
  return (
    <ListDrawer listPath={paths.handOvers} title={title} width={680}>
      {content()}
    </ListDrawer>
  )
}
