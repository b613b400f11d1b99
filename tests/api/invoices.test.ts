import { expect, test } from 'vitest'
import { runChange } from '@server/activity/change'
import { invoiceOrder } from '@server/invoices/issue'
import { Problems } from '@server/sheets/problems'
import { readRows } from '@server/sheets/read-rows'
import { address } from '../support/client'
import { handOver, sendStatement, statementHeadings } from '../support/courier-steps'
import { importFile } from '../support/import-steps'
import { download, styles, workbookOf } from '../support/sheet-fixtures'
import { firstError, setClock, startShop, unknownId } from './fixtures'

const business = { name: 'متجر النور', ice: '001234567000089' }

/** An order is 3 teapots at 20% and a tea at 10%, less 10%, with delivery: 299.95 + 30.00. */
async function shopWithOrders(count: number) {
  const started = await startShop()
  const { admin } = started
  const teapot = await admin.addProduct({ title: 'Teapot', price: 99.99, cost: 50, quantity: 100 })
  const tea = await admin.addProduct({ title: 'Tea', price: 33.31, vatRate: 10, quantity: 100 })
  await admin.create('/coupon', { name: 'TEN', discount: 10, expire: '2099-01-01' })
  const cartItems = [
    { productId: teapot._id, quantity: 3 },
    { productId: tea._id, quantity: 1 },
  ]
  const entered = { name: 'Amina', shippingAddress: address, cartItems, coupon: 'TEN', shippingPrice: 30 }
  const orders = []
  while (orders.length < count) orders.push(await admin.create('/orders', entered))
  return {
    ...started,
    teapot,
    orders,
    invoice: (order, body?) => admin.create(`/orders/${order._id}/invoice`, body),
    move: (order, status) => admin.put(`/orders/${order._id}/status`, { status }),
    undo: ({ activity }) => admin.must('POST', `/activity/${activity}/undo`),
    takeBack: (order, line, restocked, writtenOff = 0) =>
      admin.post(`/orders/${order._id}/returns`, {
        lines: [{ line: order.cartItems[line]._id, restocked, writtenOff }],
        refund: 0,
      }),
    papers: async (order) =>
      (await admin.read(`/orders/${order._id}/invoices`)).map(
        ({ reference, total }) => `${reference} ${total}`,
      ),
  }
}

test('an invoice splits VAT by rate, and nothing changes it afterwards', async () => {
  const { admin, shop, teapot, orders, invoice } = await shopWithOrders(2)
  const first = await invoice(orders[0])
  expect(first).toMatchObject({
    number: 1,
    reference: 'F-000001',
    seller: { name: 'Hanout', ice: null },
    lines: [{ discount: 30 }, { discount: 3.33 }],
    vat: [
      { rate: 20, total: 299.97, vat: 50 },
      { rate: 10, total: 29.98, vat: 2.73 },
    ],
    total: orders[0].totalOrderPrice,
  })

  await admin.must('PUT', '/settings', { name: 'Atlas', ice: '٠٠٩ 876 543 000 021', vatRate: 0 })
  await admin.must('DELETE', `/products/${teapot._id}`)
  await admin.must('PUT', `/orders/${orders[0]._id}/deliver`)
  expect(await invoice(orders[0], { business })).toEqual(first)
  expect(await invoice(orders[1], { business })).toMatchObject({
    number: 2,
    seller: { name: 'Atlas', ice: '009876543000021' },
    buyer: business,
    vat: [{ rate: 20, total: 269.97 }, { rate: 10 }, { rate: 0, total: 30, vat: 0 }],
  })

  const { write } = shop.database
  await expect(write((tx) => tx.updateTable('invoices').set({ number: 9 }).execute())).rejects.toThrow(
    'never changes',
  )
  await expect(write((tx) => tx.deleteFrom('invoices').execute())).rejects.toThrow('never changes')
})

test('numbers have no gaps, through failures and callers at once', async () => {
  const { admin, shop, orders, invoice, move } = await shopWithOrders(8)
  const [cancelled, ...open] = orders
  await move(cancelled, 'cancelled')
  expect((await admin.post(`/orders/${cancelled._id}/invoice`)).body.code).toBe('impossible-step')
  expect((await admin.post(`/orders/${unknownId}/invoice`)).status).toBe(404)
  const badIce = await admin.post(`/orders/${open[0]._id}/invoice`, { business: { ...business, ice: '12' } })
  expect(firstError(badIce)).toEqual([400, 'business.ice', 'An ICE has 15 digits'])
  const failing = shop.database.write((tx) =>
    runChange(tx, { action: 'order.invoice', actor: null }, async (change) => {
      await invoiceOrder(change, open[0]._id)
      throw new Error('The disk is full')
    }),
  )
  await expect(failing).rejects.toThrow('The disk is full')

  const some = open.slice(0, 4)
  const answers = await Promise.all([...some, ...some].map((order) => invoice(order)))
  expect(answers.slice(4)).toEqual(answers.slice(0, 4))
  const all = { selection: { filter: '' } }
  const plan = { toIssue: 3, invoiced: 4, skipped: 1 }
  expect(await admin.create('/invoices/preview', all)).toEqual(plan)
  expect(await admin.create('/invoices', all)).toEqual(plan)
  expect((await admin.read('/invoices?sort=createdAt')).map(({ number }) => number)).toEqual([
    1, 2, 3, 4, 5, 6, 7,
  ])
  expect(await admin.read('/orders?isInvoiced=false')).toMatchObject([{ _id: cancelled._id }])
})

test('papers follow a cancellation, an edit, a replacement and their undoing', async () => {
  const { admin, orders, invoice, move, undo, papers } = await shopWithOrders(2)
  const [order, uninvoiced] = orders
  await invoice(order, { business })
  await move(uninvoiced, 'cancelled')
  await admin.must('PUT', `/orders/${order._id}`, { shippingAddress: { phone: '0699999999' } })
  const cancellation = await move(order, 'cancelled')
  await move(order, 'cancelled')
  expect(await papers(uninvoiced)).toEqual([])
  expect(await papers(order)).toEqual(['F-000001 329.95', 'A-000001 329.95'])
  expect((await invoice(order)).number).toBe(1)

  await undo(cancellation)
  await admin.must('PUT', `/orders/${order._id}`, { shippingPrice: 0 })
  expect(await invoice(order)).toMatchObject({ number: 3, buyer: business })
  const replacement = await admin.create(`/orders/${order._id}/invoice/replacement`, {})
  expect(replacement.buyer).toMatchObject({ name: 'Amina', ice: null })
  expect((await papers(order)).slice(2)).toEqual([
    'F-000002 329.95',
    'A-000002 329.95',
    'F-000003 299.95',
    'A-000003 299.95',
    'F-000004 299.95',
  ])
  expect(await admin.read('/invoices?kind=creditNote&keyword=f-000003')).toMatchObject([
    { reference: 'A-000003' },
  ])
})

test('each return gets one credit note, and the last takes the delivery', async () => {
  const { orders, invoice, move, undo, takeBack, papers } = await shopWithOrders(2)
  const [order, late] = orders
  await invoice(order)
  await move(order, 'delivered')
  await takeBack(order, 0, 1)
  await takeBack(order, 1, 0, 1)
  const last = await takeBack(order, 0, 2)
  await undo(last)
  await move(order, 'returned')
  expect(await papers(order)).toEqual([
    'F-000001 329.95',
    'A-000001 89.99',
    'A-000002 29.98',
    'A-000003 209.98',
    'F-000002 209.98',
    'A-000004 209.98',
  ])

  await move(late, 'delivered')
  await takeBack(late, 0, 2)
  expect(await invoice(late)).toMatchObject({ lines: [{ quantity: 1 }, { quantity: 1 }], total: 149.97 })
})

test('the warehouse prints and invoices, and only managers see the accounts', async () => {
  const { admin, visitor, orders } = await shopWithOrders(2)
  const [warehouse, photo, shopper] = [
    await admin.addStaff('warehouse'),
    await admin.addStaff('photo'),
    await visitor.signUp(),
  ]
  const courier = await admin.create('/couriers', { name: 'Atlas Express' })
  await handOver(admin, courier, [orders[0]], ['AT-77'])
  await admin.must('PUT', `/orders/${orders[1]._id}/pay`)
  const all = { selection: { filter: '' } }

  const shipments = await warehouse.create('/papers/shipments', all)
  expect(shipments).toMatchObject([
    { toCollect: 329.95, parcel: { courier: 'Atlas Express', trackingNumber: 'AT-77' } },
    { toCollect: 0, parcel: null },
  ])
  await warehouse.create('/invoices', all)
  const invoices = await warehouse.create('/papers/order-invoices', all)
  expect(invoices).toHaveLength(2)
  expect(JSON.stringify([shipments, invoices])).not.toMatch(/cost/i)

  const refused = [
    warehouse.get('/invoices'),
    warehouse.get('/invoices/workbook?month=2026-01'),
    warehouse.post('/papers/invoices', all),
    ...[photo, shopper].flatMap((one) => [
      one.post(`/orders/${orders[0]._id}/invoice`),
      one.post('/papers/shipments', all),
    ]),
  ]
  for (const answer of await Promise.all(refused)) expect(answer.status).toBe(403)
  const tooMany = Array.from({ length: 1001 }, (_, at) => String(at).padStart(24, '0'))
  expect((await admin.post('/papers/shipments', { selection: { ids: tooMany } })).body.code).toBe(
    'selection-too-large',
  )
})

test("a month's workbook holds numbers and dates, and says which costs are unknown", async () => {
  // 1 September on the shop's clock.
  setClock('2026-08-31T23:30:00Z')
  const { admin, orders, invoice, move, takeBack } = await shopWithOrders(2)
  const [order, uninvoiced] = orders
  await invoice(order, { business: { ...business, name: '=2+3' } })
  const courier = await admin.create('/couriers', { name: 'Atlas Express' })
  await handOver(admin, courier, [order], ['007'])
  await sendStatement(admin, courier, [statementHeadings, '007;01/09/2026;Livré;329,95;25'])
  await move(uninvoiced, 'delivered')
  await takeBack(order, 0, 1, 1)

  async function sheetsOf(month: string) {
    const bytes = await download(admin, `/invoices/workbook?month=${month}`)
    return async (sheet: string) =>
      (await readRows(bytes, () => 1, new Problems(), { sheet })).rows.slice(1).map(({ cells }) => cells)
  }
  const sheet = await sheetsOf('2026-09')
  const day = { kind: 'date', text: '2026-09-01' }
  expect(await sheet('Invoices')).toEqual([
    ['F-000001', day, 1001, '=2+3', business.ice, 'Cash', 277.22, 52.73, 329.95, 249.97, 50, 27.25, 2.73],
  ])
  expect((await sheet('Credit notes'))[0].slice(7, 10)).toEqual([-149.98, -30, -179.98])
  expect(await sheet('VAT by rate')).toEqual([
    [20, 249.97, 50, -149.98, -30, 99.99, 20],
    [10, 27.25, 2.73, 0, 0, 27.25, 2.73],
  ])
  expect(await sheet('Courier fees')).toEqual([
    [day, 'Atlas Express', '007', 1001, 329.95, 25, 0, 'statement.csv'],
  ])
  const margin = (await sheet('Margin'))
    .filter((cells) => cells[1] === 1001)
    .map((cells) => Array.from(cells.slice(5), (cell) => cell ?? ''))
  expect(margin).toEqual([
    [3, 224.97, 150, 74.97],
    [1, 27.25, '', '', 'Cost unknown'],
    [-2, -149.98, -50, -99.98],
  ])
  expect((await sheet('Summary')).map(([, amount]) => amount)).toEqual([
    329.95, -179.98, 22.73, 329.95, 25, 0, 299.96, 49.96, 54.5,
  ])

  const before = await sheetsOf('2026-08')
  expect((await before('Summary')).map(([, amount]) => amount)).toEqual(Array(9).fill(0))
  expect(firstError(await admin.get('/invoices/workbook?month=2026-13'))).toEqual([
    400,
    'month',
    'A month is written 2026-12',
  ])
})

test("a product's VAT rate is checked, imported in any spelling, and cleared", async () => {
  const { admin } = await startShop()
  const refused = await admin.post('/products', { title: 'Tea', price: 1, vatRate: 0.2 })
  expect(firstError(refused)).toEqual([400, 'vatRate', 'A VAT rate is 0, or a percentage from 1 to 50'])

  const rates = [{ value: 0.1, style: styles.percent }, '5,5 %', 0, '', 200]
  const rows = rates.map((rate, at) => [`Item ${at}`, 10, rate])
  const file = await workbookOf({ Products: [['Titre', 'Prix', 'Taux de TVA'], ...rows] })
  expect((await importFile(admin, file, { skipBadRows: true })).errors).toEqual([
    [6, 'Taux de TVA', 'out-of-range'],
  ])
  const products = await admin.read('/products?sort=title')
  expect(products.map(({ vatRate }) => vatRate)).toEqual([10, 5.5, 0, undefined])
  expect(
    (await admin.must('PUT', `/products/${products[0]._id}`, { vatRate: null })).data,
  ).not.toHaveProperty('vatRate')
})
