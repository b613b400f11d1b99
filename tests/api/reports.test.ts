import { expect, onTestFinished, test } from 'vitest'
import { addDays, shopDay } from '@shared/calendar'
import { salesFigures, waitingFigures } from '@shared/reports'
import { readBestSellers } from '@server/reports/best-sellers'
import { openShop } from '@server/shop'
import { orderFrom } from '../support/calls'
import { servedShop } from '../support/served-shop'
import { placeOf } from '../support/test-database'
import { firstError, setClock, startShop } from './fixtures'

test('sales count by shop day, and rates only the orders that reached an end', async () => {
  // Morocco was an hour ahead of UTC then, so this is already the 2nd.
  setClock('2026-07-01T23:30:00Z')
  const { admin } = await startShop()
  const product = await admin.addProduct({ quantity: 20 })
  const roads = [
    [],
    ['cancelled'],
    ['confirmed', 'cancelled'],
    ['packed'],
    ['delivered'],
    ['shipped', 'refused'],
  ]
  for (const road of roads) {
    const { _id } = await orderFrom(admin, product, { city: road.length > 1 ? 'Casa' : 'Rabat' })
    for (const status of road) await admin.must('PUT', `/orders/${_id}/status`, { status })
  }

  const { total, spans, cities, bestSellers } = await admin.read(
    '/reports/sales?from=2026-07-01&to=2026-07-02',
  )
  expect(total).toEqual({
    placed: 6,
    sold: 2,
    confirmed: 4,
    dropped: 1,
    delivered: 1,
    refused: 1,
    sales: 200,
  })
  expect(spans.map(({ from, placed }) => [from, placed])).toEqual([
    ['2026-07-01', 0],
    ['2026-07-02', 6],
  ])
  expect(cities).toMatchObject([
    { name: 'Rabat', delivered: 1 },
    { name: 'Casablanca', refused: 1 },
  ])
  expect(bestSellers).toEqual([{ id: product._id, name: 'Tagine', units: 2, orders: 2, sales: 200 }])
  expect(await admin.read('/reports/waiting')).toEqual({
    callDue: 1,
    toPack: 0,
    toHandOver: 1,
    returnAwaited: 1,
    cashOwed: 0,
  })

  for (const [query, message] of [
    ['from=2026-02-30&to=2026-03-01', 'from must be a date such as 2026-12-31'],
    ['from=2026-03-02&to=2026-03-01', 'The period ends before it begins'],
    ['from=2020-01-01&to=2026-03-01', 'A period has at most 732 days'],
  ]) {
    expect(firstError(await admin.get(`/reports/sales?${query}`))[2]).toBe(message)
  }
})

test('a partial return comes off sales, best sellers and what its customer spent', async () => {
  const { admin, visitor } = await startShop()
  const order = await (await visitor.signUp()).buy(await admin.addProduct(), 3)
  await admin.must('PUT', `/orders/${order._id}/status`, { status: 'delivered' })
  const today = shopDay(new Date())
  async function figures() {
    const { total, cities, bestSellers } = await admin.read(`/reports/sales?from=${today}&to=${today}`)
    const [{ units, sales }] = bestSellers
    const [{ spent }] = await admin.read('/customers')
    return { total: total.sales, city: cities[0].sales, spent, units, sales }
  }

  const lines = [{ line: order.cartItems[0]._id, restocked: 1, writtenOff: 0 }]
  await admin.must('POST', `/orders/${order._id}/returns`, { lines, refund: 90 })
  expect(await figures()).toEqual({ total: 210, city: 210, spent: 210, units: 2, sales: 200 })
  const second = await admin.post(`/orders/${order._id}/returns`, { lines, refund: 100 })
  expect(await figures()).toMatchObject({ total: 110, spent: 110, units: 1 })
  await admin.must('POST', `/activity/${second.activity}/undo`, {})
  expect(await figures()).toMatchObject({ total: 210, spent: 210, units: 2 })
})

test("every figure of a demo's year is the length of its list", async () => {
  // Enough orders for the demo to load them in bulk, which rebuilds the customers afterwards.
  const { admin, dataDir, remove } = await servedShop({ demo: ['--products', '12', '--orders', '1000'] })
  onTestFinished(remove)
  const to = shopDay(new Date())
  const year = { from: addDays(to, -364), to }
  const listed = async (filters, period = year) => {
    const days = { 'createdAt[gte]': period.from, 'createdAt[lte]': period.to }
    return (
      await admin.must('GET', `/orders?limit=1&${new URLSearchParams({ ...filters, ...days }).toString()}`)
    ).total
  }
  const report = await admin.read(`/reports/sales?from=${year.from}&to=${to}`)
  const [city, span] = [report.cities[0], report.spans.at(-1)]

  for (const figure of salesFigures) {
    expect(report.total[figure], figure).toBeGreaterThan(0)
    expect(await listed({ figure }), figure).toBe(report.total[figure])
    expect(await listed({ figure, city: city.name }), figure).toBe(city[figure])
    expect(await listed({ figure }, span), figure).toBe(span[figure])
  }
  for (const { id, orders } of report.bestSellers)
    expect(await listed({ figure: 'sold', product: id })).toBe(orders)

  // However few of the all-time leaders are tried first, the best sellers are the same.
  const shop = await openShop(placeOf(dataDir))
  for (const period of [year, { from: to, to }]) {
    const best = await readBestSellers(shop.database.read, period)
    for (const leaders of [3, 10, 11])
      expect(await readBestSellers(shop.database.read, period, leaders)).toEqual(best)
  }
  await shop.close()

  expect(report.couriers).not.toEqual([])
  for (const { id, carried, delivered, refused } of report.couriers) {
    const counts = await Promise.all(
      ['courier', 'deliveredBy', 'refusedWith'].map((name) => listed({ [name]: id })),
    )
    expect(counts).toEqual([carried, delivered, refused])
  }

  const waiting = await admin.read('/reports/waiting')
  for (const figure of waitingFigures) {
    expect((await admin.must('GET', `/orders?limit=1&figure=${figure}`)).total, figure).toBe(waiting[figure])
  }
  const [regular] = await admin.read('/customers?sort=-orderCount')
  expect((await admin.must('GET', `/orders?phone=${regular.phone}`)).total).toBe(regular.orderCount)

  const warehouse = await admin.addStaff('warehouse')
  expect(Object.keys(await warehouse.read('/reports/waiting'))).toEqual(waitingFigures)
})
