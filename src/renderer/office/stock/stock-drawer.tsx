import { QuestionOutlined } from '@ant-design/icons'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, useParams } from 'react-router-dom'
import { formatShopTime } from '@shared/calendar'
import type { LedgerLine } from '@shared/contract/warehouse'
import { onShelf } from '@shared/stock'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { OrderNumber } from '../orders/order-facts'
import { Item } from '../scanner/item'
import station from '../scanner/station.module.css'
import { ListDrawer } from '../ui/list-drawer'
import { LoadFailed, Loading, Notice } from '../ui/notice'
import { Pager } from '../ui/pager'
import { AdjustForm } from './adjust-form'
import { Signed } from './draft-parts'
import styles from './stock.module.css'
import { useLevels } from './use-levels'

const pageSize = 25

function Movement({ line }: { line: LedgerLine }) {
  const { t } = useTranslation('warehouse')
  const { reason, orderId, orderNumber, note, actorName, createdAt, delta, balance } = line
  return (
    <tr>
      <td>
        {t(`reasons.${reason}`)}{' '}
        {orderNumber !== null && (
          <Link className={styles.order} to={`/admin/orders/${orderId}`}>
            <OrderNumber number={orderNumber} />
          </Link>
        )}
        <span className={station.details}>
          <span>{formatShopTime(createdAt, useLanguage())}</span>
          {actorName && <bdi>{actorName}</bdi>}
          {note && <bdi>{note}</bdi>}
        </span>
      </td>
      <td>
        <Signed value={delta} />
      </td>
      <td>{balance}</td>
    </tr>
  )
}

function Movements({ productId }: { productId: string }) {
  const { t } = useTranslation('warehouse')
  const [page, setPage] = useState(1)
  const { data, error, refetch } = useQuery({
    queryKey: [...keys.one('products', productId), 'movements', page],
    queryFn: ({ signal }) => api.warehouse.movements(productId, { page, limit: pageSize }, signal),
    placeholderData: keepPreviousData,
  })
  if (!data) return error ? <LoadFailed error={error} onRetry={refetch} /> : <Loading />
  if (data.total === 0) return <p className={station.quiet}>{t('noMovements')}</p>
  return (
    <>
      <table className={station.table} aria-label={t('columns.movements')}>
        <thead>
          <tr>
            <th>{t('columns.movements')}</th>
            <th>{t('columns.change')}</th>
            <th>{t('columns.balance')}</th>
          </tr>
        </thead>
        <tbody>
          {data.items.map((line) => (
            <Movement key={line.seq} line={line} />
          ))}
        </tbody>
      </table>
      <Pager current={page} pageSize={pageSize} total={data.total} onChange={setPage} />
    </>
  )
}

export function StockDrawer() {
  const { t } = useTranslation(['warehouse', 'office'])
  const { id = '' } = useParams()
  const { rows, query } = useLevels([{ product: id }])
  const level = rows[0]?.level

  function content() {
    if (query.isError) return <LoadFailed error={query.error} onRetry={query.refetch} />
    if (!level) {
      return query.isFetching ? (
        <Loading />
      ) : (
        <Notice icon={<QuestionOutlined />} title={t('office:errors.not-found')} />
      )
    }
    const figures = { forSale: level.quantity, promised: level.promised, onShelf: onShelf(level) }
    return (
      <div key={id} className={styles.drawer}>
        <Item item={level} colors={level.colors} size={56} />
        <dl className={styles.figures}>
          {(['forSale', 'promised', 'onShelf'] as const).map((name) => (
            <div key={name}>
              <dt>{t(`columns.${name}`)}</dt>
              <dd>{figures[name]}</dd>
            </div>
          ))}
        </dl>
        <AdjustForm level={level} />
        <Movements productId={id} />
      </div>
    )
  }

  return (
    <ListDrawer listPath="/admin/stock" width={620} title={t('stations.stock')}>
      {content()}
    </ListDrawer>
  )
}
