/** Each answer is checked row by row against what was written, off the clock. */
import assert from 'node:assert/strict'
import type { WireProduct } from '@shared/contract/catalog'
import type { WireList } from '@shared/contract/common'
import type { WireOrder } from '@shared/contract/orders'
import { toCentimes } from '@shared/money'
import type { MadeProduct } from '../catalogue'
import type { Client } from '../client'
import { median, timed } from '../timing'

const pageSize = 50
const warmUps = 5
const calls = 20
const searchWord = 'copper'
/** The columns that the peer is asked for. */
const productQuery = `sort=createdAt&limit=${pageSize}&fields=title,sku,price,quantity`

async function timeList<Row>(admin: Client, path: string, check: (list: WireList<Row>) => void) {
  const times: number[] = []
  while (times.length < warmUps + calls) {
    const [ms, list] = await timed(() => admin.get<WireList<Row>>(path))
    check(list)
    times.push(ms)
  }
  return median(times.slice(warmUps))
}

function timeProducts(admin: Client, query: string, matches: MadeProduct[], page: number): Promise<number> {
  const expected = matches.slice((page - 1) * pageSize, page * pageSize)
  return timeList<WireProduct>(admin, `/products?${query}&page=${page}`, ({ data, total }) => {
    assert.equal(total, matches.length)
    assert.deepEqual(
      data.map(({ title, sku, price, quantity }) => [title, sku, toCentimes(price), quantity]),
      expected.map(({ title, sku, priceCentimes, quantity }) => [title, sku, priceCentimes, quantity]),
    )
  })
}

function timeOrders(admin: Client, placed: WireOrder[]): Promise<number> {
  const newest = placed.toSorted((a, b) => b.number - a.number).slice(0, pageSize)
  const path = `/orders?sort=-number&limit=${pageSize}&fields=number,status,totalOrderPrice`
  const cellsOf = (order: WireOrder) => [order.number, order.status, order.totalOrderPrice, order.user]
  return timeList<WireOrder>(admin, path, ({ data, total }) => {
    assert.equal(total, placed.length)
    assert.deepEqual(data.map(cellsOf), newest.map(cellsOf))
  })
}

export async function timeReads(admin: Client, products: MadeProduct[], placed: WireOrder[]) {
  const matches = products.filter(({ title }) => title.toLowerCase().includes(searchWord))
  return {
    firstPageMs: await timeProducts(admin, productQuery, products, 1),
    lastPageMs: await timeProducts(admin, productQuery, products, products.length / pageSize),
    searchMs: await timeProducts(admin, `${productQuery}&keyword=${searchWord}`, matches, 1),
    orderListMs: await timeOrders(admin, placed),
  }
}
