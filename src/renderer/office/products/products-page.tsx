import {
  AppstoreOutlined,
  BarsOutlined,
  ImportOutlined,
  PlusOutlined,
  ShoppingOutlined,
} from '@ant-design/icons'
import { Button, Segmented } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Outlet, useNavigate, useSearchParams } from 'react-router-dom'
import { can } from '@shared/roles'
import type { ProductQuery } from '@renderer/api/list-query'
import { host } from '@renderer/host/office-host'
import { api, supports } from '../api'
import { ExportButton } from '../export/export-button'
import { ClearFilters } from '../grid/filters'
import { ViewControls } from '../grid/layout/view-controls'
import { useListQuery } from '../grid/list-address'
import { SearchBox } from '../grid/search-box'
import { EditableGrid } from '../grid/sheet/editable-grid'
import { useUser } from '../session/session'
import { Notice } from '../ui/notice'
import { Page } from '../ui/page'
import { useGoTo } from '../ui/use-go-to'
import { ProductBulkActions, useProductActions } from './product-actions'
import { ProductCards } from './product-cards'
import { useProductColumns } from './product-columns'
import { ProductFilters, readProductFilters } from './product-filters'

type View = 'rows' | 'cards'
const paths = ['/admin/allproducts', '/admin/addproduct', '/admin/editproduct/']
const viewPreference = 'productView'

export function ProductsPage() {
  const { t } = useTranslation(['products', 'office'])
  const { role } = useUser()
  const goTo = useGoTo()
  const navigate = useNavigate()
  const [parameters] = useSearchParams()
  const columns = useProductColumns()
  const query = useListQuery<ProductQuery>(columns, { filters: readProductFilters(parameters) })
  const { edit, actionsFor } = useProductActions()
  const [view, setView] = useState<View>(host.preferences.get(viewPreference) === 'cards' ? 'cards' : 'rows')
  const [hasEdits, setHasEdits] = useState(false)

  const canAdd = can(role, 'createProducts')
  const canImport = can(role, 'manageCatalog') && supports('import')
  const empty = (
    <Notice icon={<ShoppingOutlined />} title={t('empty')} hint={t(canAdd ? 'emptyHint' : 'emptyHintWait')}>
      {canAdd && (
        <Button type="primary" onClick={() => goTo('/admin/addproduct')}>
          {t('addFirst')}
        </Button>
      )}
      {canImport && <Button onClick={() => void navigate('/admin/import')}>{t('fromFile')}</Button>}
    </Notice>
  )

  return (
    <Page
      title={t('office:menu.products')}
      actions={
        <>
          {view === 'rows' && <ViewControls records="products" columns={columns} />}
          <Segmented<View>
            aria-label={t('view.label')}
            value={view}
            // Cards have no place for unsaved cells.
            disabled={hasEdits}
            options={[
              { value: 'rows', tooltip: t('view.rows'), icon: <BarsOutlined aria-label={t('view.rows')} /> },
              {
                value: 'cards',
                tooltip: t('view.cards'),
                icon: <AppstoreOutlined aria-label={t('view.cards')} />,
              },
            ]}
            onChange={(chosen) => {
              setView(chosen)
              host.preferences.set(viewPreference, chosen)
            }}
          />
          <ExportButton records="products" query={query} columns={columns} />
          {canImport && (
            <Button icon={<ImportOutlined aria-hidden />} onClick={() => void navigate('/admin/import')}>
              {t('office:menu.import')}
            </Button>
          )}
          {canAdd && (
            <Button
              type="primary"
              icon={<PlusOutlined aria-hidden />}
              onClick={() => goTo('/admin/addproduct')}
            >
              {t('office:add.product')}
            </Button>
          )}
        </>
      }
      toolbar={
        <>
          <SearchBox placeholder={t(supports('product-codes') ? 'search' : 'searchTitle')} />
          <ProductFilters />
          <ClearFilters query={query} />
        </>
      }
    >
      {view === 'cards' ? (
        <ProductCards query={query} empty={empty} actionsFor={actionsFor} />
      ) : (
        <EditableGrid
          label={t('office:menu.products')}
          records="products"
          list={api.products.list}
          query={query}
          columns={columns}
          nameOf={(product) => product.title}
          empty={empty}
          onOpen={edit}
          paths={paths}
          onUnsavedChange={setHasEdits}
          rowActions={actionsFor}
          bulkActions={
            can(role, 'manageStock') ? (selected) => <ProductBulkActions {...selected} /> : undefined
          }
        />
      )}
      <Outlet />
    </Page>
  )
}
