import { TeamOutlined } from '@ant-design/icons'
import { useTranslation } from 'react-i18next'
import { Outlet, useSearchParams } from 'react-router-dom'
import type { CustomerQuery } from '@renderer/api/customers'
import { api } from '../api'
import { ExportButton } from '../export/export-button'
import { ChoiceFilter, ClearFilters } from '../grid/filters'
import { Grid } from '../grid/grid'
import { ViewControls } from '../grid/layout/view-controls'
import { readChoices, useListQuery } from '../grid/list-address'
import { SearchBox } from '../grid/search-box'
import { Notice } from '../ui/notice'
import { Page } from '../ui/page'
import { useGoTo } from '../ui/use-go-to'
import { useCustomerColumns } from './customer-columns'
import { PersonalDataButton } from './personal-data'

const kinds = ['returning', 'refusing', 'blacklisted'] as const
const kindFilters: Record<(typeof kinds)[number], CustomerQuery['filters']> = {
  returning: { orderCount: { gt: 1 } },
  refusing: { refusals: { gt: 0 } },
  blacklisted: { isBlacklisted: true },
}

export function CustomersPage() {
  const { t } = useTranslation(['customers', 'office'])
  const goTo = useGoTo()
  const [parameters] = useSearchParams()
  const columns = useCustomerColumns()
  const [kind] = readChoices(parameters.get('kind'), kinds)
  const query = useListQuery<CustomerQuery>(columns, {
    filters: kind && kindFilters[kind],
    defaultSort: '-lastOrderAt',
  })

  return (
    <Page
      title={t('office:menu.customers')}
      actions={
        <>
          <ViewControls records="customers" columns={columns} />
          <PersonalDataButton />
          <ExportButton records="customers" query={query} columns={columns} />
        </>
      }
      toolbar={
        <>
          <SearchBox placeholder={t('search')} />
          <ChoiceFilter
            name="kind"
            label={t('kinds.label')}
            choices={kinds.map((value) => ({ value, label: t(`kinds.${value}`) }))}
          />
          <ClearFilters query={query} />
        </>
      }
    >
      <Grid
        label={t('office:menu.customers')}
        records="customers"
        list={api.customers.list}
        query={query}
        columns={columns}
        nameOf={({ name }) => name}
        empty={<Notice icon={<TeamOutlined />} title={t('empty')} hint={t('emptyHint')} />}
        onOpen={({ id }) => goTo(`/admin/customers/${id}`)}
      />
      <Outlet />
    </Page>
  )
}
