import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { formatDay, shopDay } from '@shared/calendar'
import type { Parcel, ParcelQuery } from '@renderer/api/couriers'
import { useLanguage } from '@renderer/locales/use-language'
import type { GridColumn } from '../../grid/columns'
import { CellText } from '../../grid/grid-row'
import { OrderNumber } from '../../orders/order-facts'
import { Dirhams } from '../dirhams'
import { ParcelPill } from './parcel-pill'

export function useParcelColumns(): GridColumn<Parcel, ParcelQuery>[] {
  const { t } = useTranslation('couriers')
  const language = useLanguage()
  return useMemo(() => {
    const day = (instant: string | null) =>
      instant && <CellText isQuiet>{formatDay(shopDay(instant), language)}</CellText>
    return [
      {
        id: 'order',
        title: t('columns.order'),
        width: 92,
        cell: ({ order }) => (
          <strong>
            <OrderNumber number={order.number} />
          </strong>
        ),
      },
      {
        id: 'tracking',
        title: t('columns.tracking'),
        width: 104,
        grow: 1,
        cell: ({ trackingNumber }) => trackingNumber,
      },
      {
        id: 'courier',
        title: t('columns.courier'),
        width: 100,
        grow: 1,
        cell: ({ courier }) => courier.name,
      },
      { id: 'customer', title: t('columns.customer'), width: 100, grow: 1, cell: ({ name }) => name },
      {
        id: 'createdAt',
        title: t('columns.handedOver'),
        width: 116,
        sort: 'createdAt',
        cell: ({ createdAt }) => day(createdAt),
      },
      {
        id: 'state',
        title: t('columns.state'),
        width: 118,
        cell: (parcel) => <ParcelPill parcel={parcel} />,
      },
      {
        id: 'due',
        title: t('columns.due'),
        width: 116,
        align: 'end',
        sort: 'dueCentimes',
        cell: ({ due }) => <Dirhams amount={due} />,
      },
      {
        id: 'owed',
        title: t('columns.owed'),
        width: 116,
        align: 'end',
        sort: 'owedCentimes',
        cell: ({ owed }) => owed > 0 && <Dirhams amount={owed} />,
      },
      {
        id: 'owedSince',
        title: t('columns.owedSince'),
        width: 116,
        sort: 'owedSince',
        cell: ({ owedSince }) => day(owedSince),
      },
    ]
  }, [t, language])
}
