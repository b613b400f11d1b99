import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import type { Product } from '@shared/models'
import type { ProductQuery } from '@renderer/api/list-query'
import { useLanguage } from '@renderer/locales/use-language'
import type { GridColumn } from '../grid/columns'
import { CellText } from '../grid/grid-row'
import { formatCount } from '../ui/format-count'
import { Thumbnail } from '../ui/thumbnail'
import { Price, StatusPill, Stock } from './product-facts'
import styles from './products.module.css'

const quiet = (text?: string | null) => text && <CellText isQuiet>{text}</CellText>

export function useProductColumns(): GridColumn<Product, ProductQuery>[] {
  const { t } = useTranslation('products')
  const language = useLanguage()
  return useMemo(
    () => [
      {
        id: 'title',
        title: t('columns.product'),
        width: 220,
        grow: 6,
        sort: 'title',
        cell: ({ pictures, title }) => (
          <>
            <Thumbnail folder="products" file={pictures[0]} />
            <bdi className={styles.title} title={title}>
              {title}
            </bdi>
          </>
        ),
      },
      {
        id: 'sku',
        title: t('columns.sku'),
        width: 100,
        grow: 1.5,
        sort: 'sku',
        needs: 'product-codes',
        cell: ({ sku }) => quiet(sku),
      },
      {
        id: 'category',
        title: t('columns.category'),
        width: 104,
        grow: 1.5,
        cell: ({ category }) => quiet(category?.name),
      },
      {
        id: 'brand',
        title: t('columns.brand'),
        width: 88,
        grow: 1.5,
        cell: ({ brand }) => quiet(brand?.name),
      },
      {
        id: 'price',
        title: t('columns.price'),
        width: 126,
        align: 'end',
        sort: 'priceCentimes',
        cell: (product) => <Price product={product} />,
      },
      {
        id: 'quantity',
        title: t('columns.stock'),
        width: 68,
        align: 'end',
        sort: 'quantity',
        cell: ({ quantity }) => <Stock quantity={quantity} />,
      },
      {
        id: 'sold',
        title: t('columns.sold'),
        width: 72,
        align: 'end',
        sort: 'sold',
        cell: ({ sold }) => quiet(formatCount(sold, language)),
      },
      {
        id: 'status',
        title: t('columns.status'),
        width: 104,
        sort: 'status',
        needs: 'product-status',
        cell: ({ status }) => <StatusPill status={status} />,
      },
    ],
    [t, language],
  )
}
