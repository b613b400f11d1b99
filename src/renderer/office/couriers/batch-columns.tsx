import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { useSearchParams } from 'react-router-dom'
import { formatShopTime } from '@shared/calendar'
import type { BatchQuery, HandOver, Statement } from '@renderer/api/couriers'
import { useLanguage } from '@renderer/locales/use-language'
import type { GridColumn } from '../grid/columns'
import { readId } from '../grid/filters'
import { useListQuery } from '../grid/list-address'

/** The columns with which hand-overs and statements both begin. */
export function useBatchColumns<Batch extends HandOver | Statement>(): GridColumn<Batch, BatchQuery>[] {
  const { t } = useTranslation('couriers')
  const language = useLanguage()
  return useMemo(
    () => [
      {
        id: 'createdAt',
        title: t('columns.date'),
        width: 156,
        sort: 'createdAt',
        cell: ({ createdAt }) => formatShopTime(createdAt, language),
      },
      {
        id: 'courier',
        title: t('columns.courier'),
        width: 110,
        grow: 1,
        cell: ({ courier }) => courier.name,
      },
      { id: 'by', title: t('columns.by'), width: 100, grow: 1, cell: ({ by }) => by ?? '' },
    ],
    [t, language],
  )
}

export function useBatchQuery(columns: { sort?: string }[]): BatchQuery {
  const [parameters] = useSearchParams()
  return useListQuery<BatchQuery>(columns, {
    filters: { courierId: readId(parameters.get('courier')) },
    defaultSort: '-createdAt',
  })
}
