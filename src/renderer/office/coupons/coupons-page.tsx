import { DeleteOutlined, EditOutlined, PercentageOutlined } from '@ant-design/icons'
import { App, Button } from 'antd'
import { useTranslation } from 'react-i18next'
import { Outlet, useSearchParams } from 'react-router-dom'
import type { Coupon } from '@shared/models'
import type { CouponQuery, Selection } from '@renderer/api/list-query'
import { api, supports } from '../api'
import { GenerateCodesButton } from '../bulk/generate-codes-button'
import { useChange } from '../data/use-change'
import { ExportButton } from '../export/export-button'
import { ChoiceFilter, ClearFilters } from '../grid/filters'
import { ViewControls } from '../grid/layout/view-controls'
import { readChoices, useListQuery } from '../grid/list-address'
import { SearchBox } from '../grid/search-box'
import { EditableGrid } from '../grid/sheet/editable-grid'
import { Notice } from '../ui/notice'
import { Page } from '../ui/page'
import { useGoTo } from '../ui/use-go-to'
import { useCouponColumns } from './coupon-columns'
import { AddCouponForm } from './coupon-forms'
import { couponsPath, editCouponPath } from './coupon-values'
import { useToday } from './use-today'

const periods = ['notExpired', 'scheduled', 'expired'] as const

function readCouponFilters(parameters: URLSearchParams, today: string): CouponQuery['filters'] {
  const [period] = readChoices(parameters.get('status'), periods)
  const filters = {
    notExpired: { lastDay: { gte: today } },
    scheduled: { firstDay: { gt: today } },
    expired: { lastDay: { lt: today } },
  }
  return period && filters[period]
}

export function CouponsPage() {
  const { t } = useTranslation(['coupons', 'office', 'recordForm'])
  const { modal } = App.useApp()
  const goTo = useGoTo()
  const today = useToday()
  const [parameters] = useSearchParams()
  const columns = useCouponColumns(today)
  const query = useListQuery<CouponQuery>(columns, { filters: readCouponFilters(parameters, today) })

  const removeOne = useChange(
    (coupon: Coupon) => api.coupons.remove(coupon.id),
    (_, { name }) => t('deletedOne', { name }),
  )
  const removeSelected = useChange(
    (selection: Selection<CouponQuery>) => api.coupons.removeSelection(selection),
    ({ changed }) => t('deleted', { count: changed }),
  )

  function askBeforeDeleting(count: number, remove: () => void, name?: string): void {
    modal.confirm({
      title: t('confirm', { count }),
      content: <bdi>{name}</bdi>,
      okText: t('office:grid.delete'),
      okButtonProps: { danger: true },
      cancelText: t('recordForm:cancel'),
      onOk: () => remove(),
    })
  }

  const edit = (coupon: Coupon): void => goTo(editCouponPath + coupon.id)

  return (
    <Page
      title={t('office:menu.coupons')}
      actions={
        <>
          <ViewControls records="coupons" columns={columns} />
          <ExportButton records="coupons" query={query} columns={columns} />
          <GenerateCodesButton />
        </>
      }
      toolbar={
        <>
          <AddCouponForm />
          <SearchBox placeholder={t('search')} />
          <ChoiceFilter
            name="status"
            label={t('columns.state')}
            choices={periods
              .filter((period) => period !== 'scheduled' || supports('coupon-conditions'))
              .map((value) => ({ value, label: t(`states.${value}`) }))}
          />
          <ClearFilters query={query} />
        </>
      }
    >
      <EditableGrid
        label={t('office:menu.coupons')}
        records="coupons"
        list={api.coupons.list}
        query={query}
        columns={columns}
        nameOf={(coupon) => coupon.name}
        empty={<Notice icon={<PercentageOutlined />} title={t('empty')} hint={t('emptyHint')} />}
        onOpen={edit}
        paths={[couponsPath, editCouponPath]}
        rowActionsMax={2}
        rowActions={(coupon) => [
          { label: t('office:grid.edit'), icon: <EditOutlined />, run: () => edit(coupon) },
          {
            label: t('office:grid.delete'),
            icon: <DeleteOutlined />,
            shortcut: 'Delete',
            isDanger: true,
            run: () => askBeforeDeleting(1, () => removeOne.mutate(coupon), coupon.name),
          },
        ]}
        bulkActions={({ selection, count, clear }) => (
          <Button
            danger
            loading={removeSelected.isPending}
            onClick={() =>
              askBeforeDeleting(count, () => removeSelected.mutate(selection, { onSuccess: clear }))
            }
          >
            {t('office:grid.delete')}
          </Button>
        )}
      />
      <Outlet />
    </Page>
  )
}
