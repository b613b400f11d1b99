import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { formatShopTime, shopDay } from '@shared/calendar'
import { decimalText } from '@shared/languages'
import type { Product } from '@shared/models'
import { can } from '@shared/roles'
import { formatVatRate } from '@shared/vat'
import type { ProductQuery } from '@renderer/api/list-query'
import { useLanguage } from '@renderer/locales/use-language'
import type { GridColumn } from '../grid/columns'
import { CellText } from '../grid/grid-row'
import { useUser } from '../session/session'
import { formatCount } from '../ui/format-count'
import { Money } from '../ui/money'
import { Thumbnail } from '../ui/thumbnail'
import { productCells } from './product-cells'
import { Price, StatusPill, Stock } from './product-facts'
import styles from './products.module.css'

type Column = GridColumn<Product, ProductQuery>

const quiet = (text?: string | null) => text && <CellText isQuiet>{text}</CellText>
const money = (centimes: number | null) => centimes !== null && <Money centimes={centimes} />

export function useProductColumns(): Column[] {
  const { t } = useTranslation('products')
  const { t: words } = useTranslation(['recordForm', 'sheet', 'products'])
  const language = useLanguage()
  const { role } = useUser()
  return useMemo(() => {
    const cells = productCells(words, language, role)
    const rating = ({ ratingAverage }: Product) => decimalText(ratingAverage?.toFixed(1) ?? '', language)
    const time = (id: 'createdAt' | 'updatedAt'): Column => ({
      id,
      title: t(`columns.${id}`),
      width: 156,
      sort: id,
      isExtra: true,
      text: (product) => shopDay(product[id]),
      cell: (product) => quiet(formatShopTime(product[id], language)),
    })

    const columns: Column[] = [
      {
        ...cells.title,
        id: 'title',
        title: t('columns.product'),
        width: 212,
        grow: 6,
        sort: 'title',
        isName: true,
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
        ...cells.sku,
        id: 'sku',
        title: t('columns.sku'),
        width: 100,
        grow: 1.5,
        sort: 'sku',
        needs: 'product-codes',
        cell: ({ sku }) => quiet(sku),
      },
      {
        ...cells.barcode,
        id: 'barcode',
        title: t('columns.barcode'),
        width: 132,
        needs: 'product-codes',
        isExtra: true,
        cell: ({ barcode }) => quiet(barcode),
      },
      {
        ...cells.category,
        id: 'category',
        title: t('columns.category'),
        width: 104,
        grow: 1.5,
        cell: ({ category }) => quiet(category?.name),
      },
      {
        ...cells.subCategories,
        id: 'subCategories',
        title: t('columns.subCategories'),
        width: 148,
        grow: 2,
        isExtra: true,
        cell: ({ subCategories }) => quiet(subCategories.map(({ name }) => name).join(' · ')),
      },
      {
        ...cells.brand,
        id: 'brand',
        title: t('columns.brand'),
        width: 104,
        grow: 1.5,
        cell: ({ brand }) => quiet(brand?.name),
      },
      {
        ...cells.price,
        id: 'price',
        title: t('columns.price'),
        width: 126,
        align: 'end',
        sort: 'priceCentimes',
        cell: (product) => <Price product={product} />,
      },
      {
        ...cells.compareAtPrice,
        id: 'compareAtPrice',
        title: t('columns.compareAtPrice'),
        width: 132,
        align: 'end',
        isExtra: true,
        cell: ({ compareAtCentimes }) => money(compareAtCentimes),
      },
      {
        ...cells.cost,
        id: 'cost',
        title: t('columns.cost'),
        width: 126,
        align: 'end',
        needs: 'product-costs',
        isExtra: true,
        cell: ({ costCentimes }) => money(costCentimes),
      },
      {
        ...cells.vatRate,
        id: 'vatRate',
        title: t('columns.vatRate'),
        width: 110,
        align: 'end',
        needs: 'papers',
        isExtra: true,
        cell: ({ vatRate }) => (vatRate === null ? '' : formatVatRate(vatRate, language)),
      },
      {
        ...cells.quantity,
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
        text: ({ sold }) => String(sold),
        cell: ({ sold }) => quiet(formatCount(sold, language)),
      },
      {
        id: 'rating',
        title: t('columns.rating'),
        width: 84,
        align: 'end',
        sort: 'ratingAverage',
        isExtra: true,
        text: rating,
        cell: (product) => quiet(rating(product)),
      },
      {
        ...cells.status,
        id: 'status',
        title: t('columns.status'),
        width: 104,
        sort: 'status',
        needs: 'product-status',
        cell: ({ status }) => <StatusPill status={status} />,
      },
      {
        ...cells.description,
        id: 'description',
        title: t('columns.description'),
        width: 280,
        grow: 4,
        isExtra: true,
        cell: ({ description }) => quiet(description),
      },
      time('createdAt'),
      time('updatedAt'),
    ]
    return columns.filter(({ id }) => id !== 'cost' || can(role, 'seeCosts'))
  }, [t, words, language, role])
}
