import { queryOptions } from '@tanstack/react-query'
import i18next from 'i18next'
import { answersTo } from '@shared/barcodes'
import type { OrderLine } from '@shared/models'
import type { OrderGoods } from '@renderer/api/warehouse-calls'
import { api } from '../api'
import { keys } from '../data/query-keys'
import type { Scan } from '../scanner/use-scanner'

export const goodsQuery = (orderId: string) =>
  queryOptions({
    queryKey: [...keys.one('orders', orderId), 'goods'],
    queryFn: ({ signal }) => api.warehouse.goods(orderId, signal),
  })

export const productOf = ({ products }: OrderGoods, line: OrderLine) =>
  products.find(({ id }) => id === line.productId)

export const barcodeOf = (goods: OrderGoods, line: OrderLine): string | null =>
  productOf(goods, line)?.barcode ?? line.barcode

/** By the codes that a line was sold with, or those that its product has now. Colours may share them. */
export function linesScanned(goods: OrderGoods, { readings }: Scan): OrderLine[] {
  const linesFor = (code: string) =>
    goods.order.lines.filter(
      (line) => answersTo(line, code) || answersTo(productOf(goods, line) ?? line, code),
    )
  return readings.map(linesFor).find((lines) => lines.length > 0) ?? []
}

/** Takes a scan that is none of the open order's items for a slip or a label. If it is neither, says what it is. */
export async function orderScanned(scan: Scan, open?: OrderGoods): Promise<OrderGoods | string> {
  const t = i18next.getFixedT(null, 'warehouse')
  const { orders, products } = await api.warehouse.identify(scan.readings)
  const [[goods], [product]] = [orders, products]
  if (orders.length > 1) return t('scan.severalOrders')
  // A SKU such as 1042 is also an order's number. In the middle of a parcel, it is the item in hand.
  if (open && product) return t('scan.notInOrder', { title: product.title, number: open.order.number })
  if (goods) return goods
  return product ? t('scan.slipFirst', { title: product.title }) : t('scan.unknown', { code: scan.code })
}
