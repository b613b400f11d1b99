/** What must hold between orders, stock, couriers and papers, whatever has happened. Worked out from the rows alone. */
import { expect } from 'vitest'
import { paidFor } from '@shared/vat'

const sum = (rows, valueOf) => rows.reduce((total, row) => total + valueOf(row), 0)
const where = (rows, column: string, value) => rows.filter((row) => row[column] === value)

async function readBooks(db) {
  const all = (table: string, ...columns: string[]) =>
    (columns.length > 0 ? db.selectFrom(table).select(columns) : db.selectFrom(table).selectAll()).execute()
  const standing = async (table: string) => where(await all(table), 'isDeleted', 0)
  const returns = await standing('returns')
  const returnIds = new Set(returns.map(({ id }) => id))
  return {
    products: await all('products', 'id', 'quantity', 'sold'),
    movements: await all('stockMovements', 'productId', 'delta'),
    orders: await all('orders'),
    lines: await db.selectFrom('orderLines').selectAll().orderBy('position').execute(),
    returns,
    returnLines: (await all('returnLines')).filter(({ returnId }) => returnIds.has(returnId)),
    // PostgreSQL gives rows in no order of its own.
    parcels: (await standing('parcels')).toSorted((a, b) => a.seq - b.seq),
    statementLines: await standing('statementLines'),
    papers: await all('invoices', 'orderId', 'kind', 'number', 'signedCentimes'),
    coupons: await all('coupons', 'id', 'uses'),
    tallies: await all('orderTallies'),
  }
}

function expectStock(books, firstStock: number) {
  const cancelled = new Set(where(books.orders, 'status', 'cancelled').map(({ id }) => id))
  for (const { id, quantity, sold } of books.products) {
    const ordered = sum(where(books.lines, 'productId', id), (line) =>
      cancelled.has(line.orderId) ? 0 : line.quantity,
    )
    const back = where(books.returnLines, 'productId', id)
    const restocked = sum(back, (line) => line.restocked)
    expect(quantity, 'stock is its movements').toBe(
      sum(where(books.movements, 'productId', id), ({ delta }) => delta),
    )
    expect(quantity, 'stock is what has not left').toBe(firstStock - ordered + restocked)
    expect(sold, 'units sold').toBe(ordered - restocked - sum(back, (line) => line.writtenOff))
  }
}

function expectSale(books, order) {
  const lines = where(books.lines, 'orderId', order.id)
  const unitsBack = ({ id }) =>
    sum(where(books.returnLines, 'lineId', id), (line) => line.restocked + line.writtenOff)
  const worth = sum(lines, (line) => line.quantity * line.unitCentimes)
  expect(order.totalCentimes, 'the total').toBe(worth - order.discountCentimes + order.deliveryCentimes)
  for (const line of lines) expect(unitsBack(line), 'units returned').toBeLessThanOrEqual(line.quantity)
  if (order.status === 'returned')
    expect(lines.map(unitsBack), 'all is back').toEqual(lines.map(({ quantity }) => quantity))

  const papers = where(books.papers, 'orderId', order.id)
  if (papers.length === 0) return
  const isAllBack = lines.every((line) => unitsBack(line) === line.quantity)
  const returned = paidFor(
    { ...order, lines },
    new Map(lines.map((line) => [line.id, unitsBack(line)])),
    new Map(),
  )
  const sold = order.status === 'cancelled' || isAllBack ? 0 : order.totalCentimes - returned
  expect(
    sum(papers, (paper) => paper.signedCentimes),
    'invoices less credit notes',
  ).toBe(sold)
}

function expectCash(books, order) {
  const parcels = where(books.parcels, 'orderId', order.id)
  expect(parcels.at(-1)?.id ?? null, 'the latest parcel').toBe(order.parcelId)
  if (parcels.length > 0) expect(['shipped', 'delivered', 'refused', 'returned']).toContain(order.status)

  for (const parcel of parcels) {
    const lines = where(books.statementLines, 'parcelId', parcel.id)
    for (const column of ['collectedCentimes', 'feeCentimes', 'writtenOffCentimes']) {
      expect(parcel[column], column).toBe(sum(lines, (line) => line[column]))
    }
    const isDelivered = parcel.id === order.parcelId && order.deliveredAt !== null
    const covered = parcel.collectedCentimes + parcel.writtenOffCentimes
    expect(parcel.owedCentimes, 'owed').toBe(isDelivered ? Math.max(0, parcel.dueCentimes - covered) : 0)
    expect(parcel.dueCentimes, 'to collect').toBeLessThanOrEqual(order.totalCentimes)
    if (!isDelivered) expect(covered, 'cash without a delivery').toBe(0)
    if (covered > 0 && parcel.owedCentimes === 0) expect(order.paidAt, 'paid once settled').not.toBeNull()
    if (parcel.id === order.parcelId && !order.paidAt)
      expect(parcel.dueCentimes, 'the price is collected').toBe(order.totalCentimes)
  }

  const refunded = sum(where(books.returns, 'orderId', order.id), (one) => one.refundCentimes)
  expect(refunded, 'refunds').toBeLessThanOrEqual(order.paidAt || order.deliveredAt ? order.totalCentimes : 0)
}

/** Every product began with `firstStock`. Only these orders are looked at one by one. */
function expectTallies({ orders, tallies }) {
  const kindOf = ({ status, source, paymentMethod }, isPaid) =>
    `${status} ${source} ${paymentMethod} ${Number(isPaid)}`
  const tallied = tallies.flatMap((tally) => Array(tally.count).fill(kindOf(tally, tally.isPaid)))
  const counted = orders.map((order) => kindOf(order, order.paidAt !== null))
  expect(tallied.toSorted(), 'each order is tallied once').toEqual(counted.toSorted())
}

export async function expectBalancedBooks(db, firstStock: number, orderIds: string[]) {
  const books = await readBooks(db)
  expectStock(books, firstStock)
  expectTallies(books)
  for (const order of books.orders.filter(({ id }) => orderIds.includes(id))) {
    expectSale(books, order)
    expectCash(books, order)
  }
  for (const kind of ['invoice', 'creditNote']) {
    const numbers = where(books.papers, 'kind', kind).map(({ number }) => number)
    expect(
      numbers.sort((a, b) => a - b),
      'no gaps',
    ).toEqual(numbers.map((_, index) => index + 1))
  }
  for (const { id, uses } of books.coupons) {
    expect(uses, 'coupon uses').toBe(
      where(books.orders, 'couponId', id).filter(({ status }) => status !== 'cancelled').length,
    )
  }
}
