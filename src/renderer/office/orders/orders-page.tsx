import { InboxOutlined, PlusOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useTranslation } from 'react-i18next'
import { Outlet, useMatch, useSearchParams } from 'react-router-dom'
import type { OrderQuery } from '@renderer/api/list-query'
import { api, supports } from '../api'
import { ExportButton } from '../export/export-button'
import { ClearFilters } from '../grid/filters'
import { Grid } from '../grid/grid'
import { ViewControls } from '../grid/layout/view-controls'
import { useListQuery } from '../grid/list-address'
import { SearchBox } from '../grid/search-box'
import { pageQuery } from '../grid/use-rows'
import { Notice } from '../ui/notice'
import { Page } from '../ui/page'
import { useGoTo } from '../ui/use-go-to'
import { useShortcut } from '../ui/use-shortcut'
import { OrderBulkActions } from './bulk-steps'
import { useOrderRowActions } from './order-actions'
import { useOrderColumns } from './order-columns'
import { OrderFilters, readOrderFilters } from './order-filters'
import { StatusTabs } from './status-tabs'

const defaultSort = '-createdAt'

/** The first rows at an address that neither searches nor sorts. */
export function firstOrdersQuery(parameters: URLSearchParams) {
  const query: OrderQuery = { sort: defaultSort, filters: readOrderFilters(parameters) }
  return pageQuery({ records: 'orders', list: api.orders.list, query }, 1)
}

export function OrdersPage() {
  const { t } = useTranslation(['orders', 'office'])
  const goTo = useGoTo()
  const [parameters] = useSearchParams()
  const columns = useOrderColumns()
  const rowActions = useOrderRowActions()
  const query = useListQuery<OrderQuery>(columns, {
    filters: readOrderFilters(parameters),
    defaultSort,
  })
  const hasDesk = supports('order-status')
  const enterOrder = (): void => goTo('/admin/neworder')
  const isUncovered = useMatch('/admin/allorders') !== null
  useShortcut(hasDesk && isUncovered ? ['n'] : [], enterOrder)

  return (
    <Page
      title={t('office:menu.orders')}
      actions={
        <>
          <ViewControls records="orders" columns={columns} />
          <ExportButton records="orders" query={query} columns={columns} />
          {hasDesk && (
            <Button
              type="primary"
              icon={<PlusOutlined aria-hidden />}
              aria-keyshortcuts="N"
              onClick={enterOrder}
            >
              {t('office:add.order')}
            </Button>
          )}
        </>
      }
      toolbar={
        <>
          {hasDesk && <StatusTabs keyword={query.keyword} />}
          <SearchBox placeholder={t('search')} />
          <OrderFilters />
          <ClearFilters query={query} />
        </>
      }
    >
      <Grid
        label={t('office:menu.orders')}
        records="orders"
        list={api.orders.list}
        query={query}
        columns={columns}
        nameOf={({ number }) => t('title', { number })}
        empty={<Notice icon={<InboxOutlined />} title={t('empty')} hint={t('emptyHint')} />}
        onOpen={(order) => goTo(`/admin/orders/${order.id}`)}
        rowActions={rowActions}
        bulkActions={(selected) => <OrderBulkActions {...selected} />}
      />
      <Outlet />
    </Page>
  )
}
