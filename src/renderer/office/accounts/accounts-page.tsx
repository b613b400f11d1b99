import { AuditOutlined, PrinterOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Outlet, useSearchParams } from 'react-router-dom'
import { daysOfMonth } from '@shared/calendar'
import { invoiceKinds, referenceOf } from '@shared/invoices'
import type { InvoiceQuery } from '@renderer/api/papers'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { ChoiceFilter, ClearFilters } from '../grid/filters'
import { Grid } from '../grid/grid'
import { ViewControls } from '../grid/layout/view-controls'
import { readChoices, useListQuery } from '../grid/list-address'
import { SearchBox } from '../grid/search-box'
import { PrintButton } from '../papers/print-button'
import { usePrint } from '../papers/use-print'
import { Notice } from '../ui/notice'
import { Page } from '../ui/page'
import { useGoTo } from '../ui/use-go-to'
import { useInvoiceColumns } from './invoice-columns'
import { MonthDialog } from './month-dialog'
import { formatMonth, recentMonths } from './months'

export function AccountsPage() {
  const { t } = useTranslation(['papers', 'office'])
  const language = useLanguage()
  const goTo = useGoTo()
  const print = usePrint()
  const [parameters] = useSearchParams()
  const [months] = useState(recentMonths)
  const [isClosing, setIsClosing] = useState(false)
  const [month] = readChoices(parameters.get('month'), months)
  const columns = useInvoiceColumns()
  const query = useListQuery<InvoiceQuery>(columns, {
    filters: { kind: readChoices(parameters.get('kind'), invoiceKinds), day: month && daysOfMonth(month) },
    defaultSort: '-createdAt',
  })

  return (
    <Page
      title={t('office:menu.accounts')}
      actions={
        <>
          <ViewControls records="invoices" columns={columns} />
          <Button type="primary" aria-haspopup="dialog" onClick={() => setIsClosing(true)}>
            {t('month.title')}
          </Button>
        </>
      }
      toolbar={
        <>
          <SearchBox placeholder={t('accounts.search')} />
          <ChoiceFilter
            name="month"
            label={t('accounts.month')}
            choices={months.map((value) => ({ value, label: formatMonth(value, language) }))}
          />
          <ChoiceFilter
            name="kind"
            label={t('accounts.kind')}
            choices={invoiceKinds.map((value) => ({ value, label: t(`kinds.${value}`) }))}
          />
          <ClearFilters query={query} />
        </>
      }
    >
      <Grid
        label={t('accounts.grid')}
        records="invoices"
        list={api.papers.listInvoices}
        query={query}
        columns={columns}
        nameOf={referenceOf}
        empty={<Notice icon={<AuditOutlined />} title={t('accounts.empty')} hint={t('accounts.emptyHint')} />}
        onOpen={({ id }) => goTo(`/admin/accounts/${id}`)}
        rowActionsMax={1}
        rowActions={(invoice) => [
          {
            label: t('print'),
            icon: <PrinterOutlined />,
            run: () => void print({ paper: 'invoice', invoices: [invoice] }),
          },
        ]}
        bulkActions={({ selection }) => (
          <PrintButton
            shortcut="page"
            job={async () => ({ paper: 'invoice', invoices: await api.papers.selectedInvoices(selection) })}
          >
            {t('print')}
          </PrintButton>
        )}
      />
      {isClosing && <MonthDialog months={months} first={month} onClose={() => setIsClosing(false)} />}
      <Outlet />
    </Page>
  )
}
