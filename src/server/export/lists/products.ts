import { shopClock } from '@shared/calendar'
import type { Product } from '@shared/models'
import { picturePath } from '@shared/pictures'
import { can } from '@shared/roles'
import { productList, productsVisibleTo, toProducts } from '../../catalog/product-queries'
import { stampedFields, writeStamp } from '../../import/file/stamp'
import { writeProduct } from '../../wire/answers'
import {
  createdAtColumn,
  dirhamsOf,
  type ExportColumn,
  type ExportContext,
  type ExportedList,
} from '../exported-list'

type Column = ExportColumn<Product>

const listed = (items: string[]): string => items.join(' | ')

const columns = ({ words, origin }: ExportContext): Column[] => [
  { id: 'title', heading: 'title', kind: 'text', width: 40, value: (product) => product.title },
  { id: 'sku', heading: 'sku', kind: 'code', value: (product) => product.sku },
  { id: 'barcode', heading: 'barcode', kind: 'code', value: (product) => product.barcode },
  { id: 'category', heading: 'category', kind: 'text', value: ({ category }) => category?.name ?? null },
  {
    id: 'subCategories',
    heading: 'subCategories',
    kind: 'text',
    value: (product) => listed(product.subCategories.map(({ name }) => name)),
  },
  { id: 'brand', heading: 'brand', kind: 'text', value: ({ brand }) => brand?.name ?? null },
  { id: 'price', heading: 'price', kind: 'money', value: (product) => dirhamsOf(product.priceCentimes) },
  {
    id: 'compareAtPrice',
    heading: 'compareAtPrice',
    kind: 'money',
    value: (product) => dirhamsOf(product.compareAtCentimes),
  },
  { id: 'cost', heading: 'cost', kind: 'money', value: (product) => dirhamsOf(product.costCentimes) },
  { id: 'vatRate', heading: 'vatRate', kind: 'number', value: (product) => product.vatRate },
  { id: 'quantity', heading: 'stock', kind: 'count', value: (product) => product.quantity },
  { id: 'sold', heading: 'sold', kind: 'count', value: (product) => product.sold },
  { id: 'rating', heading: 'rating', kind: 'number', value: (product) => product.ratingAverage },
  {
    id: 'status',
    heading: 'status',
    kind: 'text',
    width: 12,
    value: ({ status }) => words.productStatuses[status],
  },
  {
    id: 'description',
    heading: 'description',
    kind: 'text',
    width: 50,
    value: (product) => product.description,
  },
  { id: 'colors', heading: 'colors', kind: 'text', value: (product) => listed(product.colors) },
  {
    id: 'pictures',
    heading: 'pictures',
    kind: 'text',
    value: ({ pictures }) => listed(pictures.map((name) => origin + picturePath('products', name))),
  },
  createdAtColumn,
  { id: 'updatedAt', heading: 'updatedAt', kind: 'time', value: ({ updatedAt }) => shopClock(updatedAt) },
]

function stampColumn(shown: Column[]): Column {
  const stamped = stampedFields.map((field) => shown.find(({ id }) => id === field))
  return {
    id: 'stamp',
    heading: 'stamp',
    kind: 'code',
    value: (product) =>
      writeStamp(
        product.id,
        stamped.map((column) => column?.value(product)),
      ),
  }
}

// Not first: Excel takes a file that begins with `ID` for another format.
const idColumn: Column = { id: 'id', heading: 'id', kind: 'code', width: 26, value: ({ id }) => id }

export const products: ExportedList<'products', Product> = {
  list: productList,
  where: productsVisibleTo,
  load: toProducts,
  toWire: (product, { viewer }) => writeProduct(product, viewer),
  columns,
  complete(chosen, { viewer }) {
    const shown = chosen.filter(({ id }) => id !== 'cost' || can(viewer.role, 'seeCosts'))
    return [...shown, idColumn, stampColumn(shown)]
  },
}
