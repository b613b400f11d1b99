import { DeleteOutlined, EditOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Button } from 'antd'
import { type ReactNode, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Outlet } from 'react-router-dom'
import type { Named, Page as Rows } from '@shared/models'
import type { GroupQuery, Selection, SubCategoryQuery } from '@renderer/api/list-query'
import { api } from '../api'
import { isRefusal } from '../data/query-client'
import { ExportButton } from '../export/export-button'
import type { GridColumn } from '../grid/columns'
import { ClearFilters } from '../grid/filters'
import { ViewControls } from '../grid/layout/view-controls'
import { useListQuery } from '../grid/list-address'
import { SearchBox } from '../grid/search-box'
import { EditableGrid } from '../grid/sheet/editable-grid'
import { Notice } from '../ui/notice'
import { Page } from '../ui/page'
import { PageTabs } from '../ui/page-tabs'
import { useAskIfFinal } from '../ui/use-ask-if-final'
import { useGoTo } from '../ui/use-go-to'
import { useToast } from '../ui/use-toast'
import { InUseDialog } from './in-use-dialog'
import { taxonomies, type Taxonomy, taxonomyPaths } from './paths'

interface TaxonomyListProps<Item> {
  records: Taxonomy
  list: (query: SubCategoryQuery, signal?: AbortSignal) => Promise<Rows<Item>>
  columns: GridColumn<Item, GroupQuery>[]
  icon: ReactNode
  addForm: ReactNode
  filters?: SubCategoryQuery['filters']
  filterControls?: ReactNode
}

/** The page of the categories, the sub-categories or the brands: a form for adding one, above their list. */
export function TaxonomyList<Item extends Named>(props: TaxonomyListProps<Item>) {
  const { records, list, columns, icon, addForm, filters, filterControls } = props
  const { t } = useTranslation(['taxonomy', 'office'])
  const toast = useToast()
  const askIfFinal = useAskIfFinal()
  const goTo = useGoTo()
  const query = useListQuery<SubCategoryQuery>(columns, { filters, defaultSort: 'name' })
  const [inUse, setInUse] = useState<Item>()

  const removeOne = useMutation({
    mutationFn: (item: Item) => api[records].remove(item.id),
    onSuccess: (saved, { name }) => toast.success(t('deletedOne', { name }), saved),
    onError: (error, item) => (isRefusal(error, 'in-use') ? setInUse(item) : toast.failure(error)),
  })
  const removeSelected = useMutation({
    mutationFn: (selection: Selection<SubCategoryQuery>) => api[records].removeSelection(selection),
    onSuccess: (saved) => toast.success(t(`${records}.deleted`, { count: saved.changed }), saved),
    onError: (error) =>
      toast.failure(isRefusal(error, 'in-use') ? t('inUse.selection', { name: error.details.name }) : error),
  })

  const edit = (item: Item): void => goTo(taxonomyPaths[records].drawerPath + item.id)
  const tabs = taxonomies.map((name) => ({
    to: taxonomyPaths[name].listPath,
    label: t(`office:menu.${name}`),
    isCurrent: name === records,
  }))

  return (
    <Page
      title={t('office:menu.taxonomy')}
      actions={
        <>
          <ViewControls records={records} columns={columns} />
          <ExportButton records={records} query={query} columns={columns} />
        </>
      }
      toolbar={
        <>
          <PageTabs label={t('office:menu.taxonomy')} tabs={tabs} />
          {addForm}
          <SearchBox placeholder={t('office:grid.search')} />
          {filterControls}
          <ClearFilters query={query} />
        </>
      }
    >
      <EditableGrid
        label={t(`office:menu.${records}`)}
        records={records}
        list={list}
        query={query}
        columns={columns}
        nameOf={(item) => item.name}
        empty={<Notice icon={icon} title={t(`${records}.empty`)} hint={t(`${records}.emptyHint`)} />}
        onOpen={edit}
        paths={Object.values(taxonomyPaths[records])}
        rowActionsMax={2}
        rowActions={(item) => [
          { label: t('office:grid.edit'), icon: <EditOutlined />, run: () => edit(item) },
          {
            label: t('office:grid.delete'),
            icon: <DeleteOutlined />,
            shortcut: 'Delete',
            isDanger: true,
            run: () => askIfFinal(t('office:grid.delete'), item.name, () => removeOne.mutate(item)),
          },
        ]}
        bulkActions={({ selection, count, clear }) => (
          <Button
            danger
            loading={removeSelected.isPending}
            onClick={() =>
              askIfFinal(t('office:grid.delete'), count, () =>
                removeSelected.mutate(selection, { onSuccess: clear }),
              )
            }
          >
            {t('office:grid.delete')}
          </Button>
        )}
      />
      {inUse && <InUseDialog records={records} item={inUse} onClose={() => setInUse(undefined)} />}
      <Outlet />
    </Page>
  )
}
