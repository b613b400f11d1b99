import { CheckOutlined } from '@ant-design/icons'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { Button, Input } from 'antd'
import { type SyntheticEvent, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, Outlet, useNavigate } from 'react-router-dom'
import type { LowProduct } from '@shared/contract/warehouse'
import { readCount } from '@shared/numbers'
import { can } from '@shared/roles'
import { lowStock } from '@shared/stock'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { useChange } from '../data/use-change'
import { Item } from '../scanner/item'
import { ScanBar, useVerdict } from '../scanner/scan-bar'
import { StationPage } from '../scanner/station-page'
import station from '../scanner/station.module.css'
import { useUser } from '../session/session'
import { LoadFailed, Loading, Notice } from '../ui/notice'
import { Pager } from '../ui/pager'
import { Pill } from '../ui/pill'
import { useProductScanner } from './use-product-scanner'

const pageSize = 50
const pathOf = (id: string): string => `/admin/stock/products/${id}`

function ThresholdForm({ threshold }: { threshold: number }) {
  const { t } = useTranslation('warehouse')
  const [typed, setTyped] = useState(String(threshold))
  const count = readCount(typed)
  const save = useChange(api.warehouse.setThreshold, () => t('low.saved'))

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    if (count !== null) save.mutate(count)
  }

  return (
    <form onSubmit={submit}>
      <label>
        {t('low.threshold')}
        <Input
          className={station.count}
          inputMode="numeric"
          status={count === null ? 'error' : undefined}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {count !== threshold && (
          <Button htmlType="submit" disabled={count === null} loading={save.isPending}>
            {t('low.save')}
          </Button>
        )}
      </label>
    </form>
  )
}

function LowTable({ products }: { products: LowProduct[] }) {
  const { t } = useTranslation('warehouse')
  if (products.length === 0)
    return <Notice icon={<CheckOutlined />} title={t('low.empty')} hint={t('low.emptyHint')} />
  return (
    <div className={station.scroll}>
      <table className={station.table} aria-label={t('low.title')}>
        <thead>
          <tr>
            <th>{t('columns.product')}</th>
            <th>{t('columns.forSale')}</th>
            <th>{t('columns.sold', { days: lowStock.salesDays })}</th>
            <th>{t('columns.cover')}</th>
          </tr>
        </thead>
        <tbody>
          {products.map((product) => (
            <tr key={product.id}>
              <td>
                <Link to={pathOf(product.id)}>
                  <Item item={product} />
                </Link>
              </td>
              <td>{product.quantity === 0 ? <Pill tone="danger">{t('low.out')}</Pill> : product.quantity}</td>
              <td>{product.soldLately}</td>
              <td>{product.daysOfCover ?? '—'}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

/** What is running low. A scan or a search opens any product's stock. */
export function StockPage() {
  const { t } = useTranslation('warehouse')
  const navigate = useNavigate()
  const { role } = useUser()
  const { verdict, say, hush } = useVerdict()
  const choice = useProductScanner(say, ({ id }) => {
    hush()
    void navigate(pathOf(id))
  })
  const [page, setPage] = useState(1)
  const { data, error, refetch } = useQuery({
    queryKey: [...keys.shop, 'products', 'low', page],
    queryFn: ({ signal }) => api.warehouse.lowStock({ page, limit: pageSize }, signal),
    placeholderData: keepPreviousData,
  })
  if (page > 1 && data?.items.length === 0) setPage(1)

  return (
    <StationPage station="stock">
      <ScanBar label={t('scan.search')} prompt={t('low.prompt')} verdict={verdict} />
      {!data && (error ? <LoadFailed error={error} onRetry={refetch} /> : <Loading />)}
      {data && (
        <>
          <div className={station.bar}>
            <h2>{t('low.heading', { total: data.total })}</h2>
            <span className={`${station.grow} ${station.quiet}`}>
              {t('low.rule', { units: data.threshold, days: lowStock.coverDays })}
            </span>
            {can(role, 'manageSettings') && <ThresholdForm key={data.threshold} threshold={data.threshold} />}
            <Pager current={page} pageSize={pageSize} total={data.total} onChange={setPage} />
          </div>
          <LowTable key={page} products={data.items} />
        </>
      )}
      {choice}
      <Outlet />
    </StationPage>
  )
}
