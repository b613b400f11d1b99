import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { formatShopTime } from '@shared/calendar'
import type { Order } from '@shared/models'
import type { OrderQuery } from '@renderer/api/list-query'
import { useLanguage } from '@renderer/locales/use-language'
import type { GridColumn } from '../grid/columns'
import { CellText } from '../grid/grid-row'
import { Money } from '../ui/money'
import { OrderNumber, PaymentPill, Phone, StatusPill } from './order-facts'
import styles from './orders.module.css'

export function useOrderColumns(): GridColumn<Order, OrderQuery>[] {
  const { t } = useTranslation(['orders', 'office'])
  const language = useLanguage()
  return useMemo(
    () => [
      {
        id: 'number',
        title: t('columns.order'),
        width: 88,
        sort: 'number',
        cell: ({ number }) => (
          <strong className={styles.number}>
            <OrderNumber number={number} />
          </strong>
        ),
      },
      {
        id: 'createdAt',
        title: t('columns.date'),
        width: 148,
        grow: 1,
        sort: 'createdAt',
        cell: ({ createdAt }) => <CellText isQuiet>{formatShopTime(createdAt, language)}</CellText>,
      },
      {
        id: 'customer',
        title: t('columns.customer'),
        width: 130,
        grow: 1.2,
        sort: 'customer',
        cell: ({ customer, address }) => (
          <span className={styles.twoLines}>
            <CellText isQuiet={!customer.name}>{customer.name || t('office:erasedCustomer')}</CellText>
            <small>
              <Phone phone={address.phone} />
            </small>
          </span>
        ),
      },
      {
        id: 'city',
        title: t('columns.city'),
        width: 96,
        grow: 0.8,
        sort: 'city',
        cell: ({ address }) => address.city,
      },
      {
        id: 'total',
        title: t('columns.total'),
        width: 126,
        align: 'end',
        sort: 'totalCentimes',
        cell: ({ totalCentimes }) => <Money centimes={totalCentimes} />,
      },
      {
        id: 'payment',
        title: t('columns.payment'),
        width: 198,
        grow: 1,
        cell: (order) => (
          <>
            <PaymentPill order={order} />
            <CellText isQuiet>{t(`method.${order.paymentMethod}`)}</CellText>
          </>
        ),
      },
      {
        id: 'status',
        title: t('columns.status'),
        width: 104,
        sort: 'status',
        cell: (order) => <StatusPill order={order} />,
      },
    ],
    [t, language],
  )
}
