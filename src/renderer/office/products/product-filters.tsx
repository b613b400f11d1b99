import { useTranslation } from 'react-i18next'
import { productStatuses } from '@shared/models'
import type { FilterValue, ProductQuery } from '@renderer/api/list-query'
import { supports } from '../api'
import { ChoiceFilter, GroupFilter, readId } from '../grid/filters'
import { readChoices } from '../grid/list-address'
import { PriceFilter, readPriceRange } from './price-filter'

export const lowStockMax = 5

const stockLevels = ['in', 'low', 'out'] as const
const stockFilters: Record<(typeof stockLevels)[number], FilterValue> = {
  in: { gte: 1 },
  low: { gte: 1, lte: lowStockMax },
  out: { lte: 0 },
}

export function readProductFilters(parameters: URLSearchParams): ProductQuery['filters'] {
  const [stock] = readChoices(parameters.get('stock'), stockLevels)
  return {
    categoryId: readId(parameters.get('category')),
    brandId: readId(parameters.get('brand')),
    status: readChoices(parameters.get('status'), productStatuses),
    priceCentimes: readPriceRange(parameters),
    quantity: stock && stockFilters[stock],
  }
}

export function ProductFilters() {
  const { t } = useTranslation('products')
  return (
    <>
      <GroupFilter name="category" records="categories" label={t('columns.category')} />
      <GroupFilter name="brand" records="brands" label={t('columns.brand')} />
      {supports('product-status') && (
        <ChoiceFilter
          name="status"
          label={t('columns.status')}
          allowsSeveral
          choices={productStatuses.map((value) => ({ value, label: t(`status.${value}`) }))}
        />
      )}
      <PriceFilter />
      <ChoiceFilter
        name="stock"
        label={t('columns.stock')}
        choices={stockLevels.map((value) => ({ value, label: t(`stock.${value}`, { max: lowStockMax }) }))}
      />
    </>
  )
}
