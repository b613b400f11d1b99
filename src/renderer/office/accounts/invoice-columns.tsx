import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { formatDay } from '@shared/calendar'
import { type Invoice, referenceOf, signOf, totalOf, vatOf } from '@shared/invoices'
import { formatAmount } from '@shared/money'
import type { InvoiceQuery } from '@renderer/api/papers'
import { useLanguage } from '@renderer/locales/use-language'
import type { GridColumn } from '../grid/columns'
import { CellText } from '../grid/grid-row'
import { Pill } from '../ui/pill'

type Column = GridColumn<Invoice, InvoiceQuery>

export function useInvoiceColumns(): Column[] {
  const { t } = useTranslation('papers')
  const language = useLanguage()
  return useMemo(() => {
    const amount = (id: 'beforeVat' | 'vat' | 'total', centimesOf: (invoice: Invoice) => number): Column => ({
      id,
      title: t(`accounts.${id}`),
      width: 110,
      align: 'end',
      // `|| 0` keeps a credit note without VAT from showing -0.
      cell: (invoice) => (
        <bdi dir="ltr">{formatAmount(signOf(invoice) * centimesOf(invoice) || 0, language)}</bdi>
      ),
    })
    return [
      { id: 'number', title: t('accounts.number'), width: 104, isName: true, cell: referenceOf },
      {
        id: 'kind',
        title: t('accounts.kind'),
        width: 112,
        cell: ({ kind }) => (
          <Pill tone={kind === 'invoice' ? 'neutral' : 'warning'}>{t(`kinds.${kind}`)}</Pill>
        ),
      },
      {
        id: 'day',
        title: t('accounts.day'),
        width: 124,
        sort: 'createdAt',
        cell: ({ day }) => <CellText isQuiet>{formatDay(day, language)}</CellText>,
      },
      { id: 'order', title: t('accounts.order'), width: 96, cell: ({ orderNumber }) => `#${orderNumber}` },
      { id: 'buyer', title: t('accounts.buyer'), width: 140, grow: 1, cell: ({ buyer }) => buyer.name },
      { id: 'ice', title: 'ICE', width: 150, isExtra: true, cell: ({ buyer }) => buyer.ice },
      {
        id: 'corrects',
        title: t('accounts.corrects'),
        width: 104,
        isExtra: true,
        cell: ({ corrects }) => corrects,
      },
      amount('beforeVat', (invoice) => totalOf(invoice) - vatOf(invoice)),
      amount('vat', vatOf),
      { ...amount('total', totalOf), sort: 'total' },
    ]
  }, [t, language])
}
