import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { formatDay, shopDay } from '@shared/calendar'
import type { Customer } from '@shared/customers'
import type { CustomerQuery } from '@renderer/api/customers'
import { useLanguage } from '@renderer/locales/use-language'
import type { GridColumn } from '../grid/columns'
import { CellText } from '../grid/grid-row'
import { Phone } from '../orders/order-facts'
import orderStyles from '../orders/orders.module.css'
import { formatCount } from '../ui/format-count'
import { formatRate } from '../ui/format-rate'
import { Money } from '../ui/money'
import { Pill } from '../ui/pill'

type Column = GridColumn<Customer, CustomerQuery>

export function useCustomerColumns(): Column[] {
  const { t } = useTranslation(['customers', 'orders'])
  const language = useLanguage()
  return useMemo(() => {
    const count = (field: 'orderCount' | 'deliveries' | 'refusals'): Column => ({
      id: field,
      title: t(field),
      width: 96,
      align: 'end',
      sort: field,
      cell: (customer) => formatCount(customer[field], language),
    })
    return [
      {
        id: 'customer',
        title: t('orders:columns.customer'),
        width: 140,
        grow: 2,
        sort: 'name',
        cell: ({ name, phone }) => (
          <span className={orderStyles.twoLines}>
            <CellText>{name}</CellText>
            <small>
              <Phone phone={phone} />
            </small>
          </span>
        ),
      },
      {
        id: 'city',
        title: t('orders:columns.city'),
        width: 96,
        grow: 1,
        sort: 'city',
        cell: ({ city }) => city,
      },
      count('orderCount'),
      count('deliveries'),
      count('refusals'),
      {
        id: 'refusalRate',
        title: t('refusalRate'),
        width: 116,
        align: 'end',
        sort: 'refusalRate',
        cell: ({ refusalRate }) => formatRate(refusalRate, language),
      },
      {
        id: 'spent',
        title: t('spent'),
        width: 132,
        align: 'end',
        sort: 'spentCentimes',
        cell: ({ spentCentimes }) => <Money centimes={spentCentimes} />,
      },
      {
        id: 'lastOrderAt',
        title: t('lastOrder'),
        width: 124,
        sort: 'lastOrderAt',
        cell: ({ lastOrderAt }) => <CellText isQuiet>{formatDay(shopDay(lastOrderAt), language)}</CellText>,
      },
      {
        id: 'blacklist',
        title: t('blacklist.title'),
        width: 112,
        cell: ({ blacklistReason }) => blacklistReason && <Pill tone="danger">{t('kinds.blacklisted')}</Pill>,
      },
    ]
  }, [t, language])
}
