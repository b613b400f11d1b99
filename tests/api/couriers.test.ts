import { expect, test } from 'vitest'
import { handOver, sendStatement, statementHeadings } from '../support/courier-steps'
import { cellsOf, download, workbookOf } from '../support/sheet-fixtures'
import { setClock, startShop } from './fixtures'

/** Orders of 200.00 each, numbered from 1001. */
async function shopWithOrders(count: number) {
  const { admin, visitor } = await startShop()
  const product = await admin.addProduct({ price: 200, quantity: 20 })
  const shopper = await visitor.signUp({ name: '=2+3' })
  const orders = []
  for (let made = 0; made < count; made++) orders.push(await shopper.buy(product))
  const courier = await admin.create('/couriers', { name: 'Atlas Express', trackingPrefix: 'AT' })
  const send = (lines, options?) => sendStatement(admin, courier, [statementHeadings, ...lines], options)
  return {
    admin,
    orders,
    courier,
    send,
    undo: (answer) => admin.post(`/activity/${answer.activity}/undo`),
    move: (order, status) => admin.put(`/orders/${order._id}/status`, { status }),
    verdicts: async (lines) => (await send(lines)).body.data.lines.map(({ verdict }) => verdict),
    states: async () =>
      (await admin.read('/orders?sort=number')).map(({ status, isPaid }) => status + (isPaid ? ' paid' : '')),
    parcels: () => admin.read('/parcels?sort=createdAt'),
    owed: async () => (await admin.read('/couriers/balances'))[0].owed.amount,
    stock: async () => (await admin.read(`/products/${product._id}`)).quantity,
    settle: (parcel, action, amount?) =>
      admin.post('/parcels/cash', { selection: { ids: [parcel._id] }, action, amount }),
  }
}

async function shopWithParcels(count: number) {
  const shop = await shopWithOrders(count)
  return { ...shop, handed: await handOver(shop.admin, shop.courier, shop.orders) }
}

test('a hand-over ships its orders, gives the sheet, and is undone and redone as one', async () => {
  const { admin, orders, courier, states, parcels, undo } = await shopWithOrders(2)
  const paid = await admin.put(`/orders/${orders[1]._id}/pay`)
  const handed = await handOver(admin, courier, orders, ['00123456789012'])
  expect(handed.body.data).toMatchObject({ parcels: 2, due: 200 })
  expect(await states()).toEqual(['shipped', 'shipped paid'])
  expect(await admin.read('/orders?keyword=at-1002')).toMatchObject([{ number: 1002 }])
  expect(await admin.read(`/orders?courier=${courier._id}`)).toHaveLength(2)

  const [headings, first, second] = await cellsOf(
    await download(admin, `/hand-overs/${handed.body.data._id}/sheet`),
  )
  expect(headings).toEqual(
    'CODE SUIVI,DESTINATAIRE,TELEPHONE,ADRESSE,PRIX,VILLE,COMMENTAIRE,QUARTIER,NATURE'.split(','),
  )
  expect(first.slice(0, 6)).toEqual([
    '00123456789012',
    '=2+3',
    '0612345678',
    '12 rue des Orangers',
    200,
    'Rabat',
  ])
  expect([second[0], second[4]]).toEqual(['AT1002', 0])

  expect((await undo(paid)).body.conflicts).toMatchObject([{ code: 'with-courier' }])
  const undone = await undo(handed)
  expect([await states(), await parcels(), await admin.read('/hand-overs')]).toEqual([
    ['new', 'new paid'],
    [],
    [],
  ])
  await admin.must('PUT', `/orders/${orders[0]._id}/pay`)
  await undo(undone)
  expect((await parcels()).map(({ due }) => due)).toEqual([0, 0])
})

test('a tracking number is used once per courier, and an order goes with one courier at a time', async () => {
  const { admin, orders, courier, states, move } = await shopWithOrders(3)
  const other = await admin.create('/couriers', { name: 'Rif Colis' })
  expect((await handOver(admin, courier, orders, ['X-1', 'x1'])).body).toMatchObject({
    code: 'tracking-taken',
    details: { number: 1001 },
  })
  await move(orders[2], 'cancelled')
  expect((await handOver(admin, courier, orders)).body).toMatchObject({
    code: 'impossible-step',
    details: { number: 1003 },
  })
  expect(await states()).toEqual(['new', 'new', 'cancelled'])

  const race = await Promise.all([courier, other].map((one) => handOver(admin, one, [orders[0]], ['X1'])))
  expect(race.map(({ status }) => status).sort((a, b) => a - b)).toEqual([201, 409])
  const loser = race[0].status === 201 ? other : courier
  expect((await handOver(admin, loser, [orders[1]], ['X1'])).status).toBe(201)
  expect((await admin.delete(`/couriers/${courier._id}`)).body.code).toBe('courier-busy')
  expect(await admin.create('/hand-overs/candidates', { code: 'h1003' })).toMatchObject([
    { obstacle: 'cancelled' },
  ])
})

test('a refused parcel goes out again, and its first trip keeps only its fee', async () => {
  const { admin, orders, courier, move, parcels, verdicts, states, undo } = await shopWithParcels(1)
  await move(orders[0], 'refused')
  const again = await handOver(admin, courier, orders)
  await undo(await undo(again))
  expect(await verdicts(['AT1001;;Refusé;;15', 'AT1001;;Livré;200;30'])).toEqual(['refused', 'impossible'])
  expect(await states()).toEqual(['shipped'])
  expect(await parcels()).toMatchObject([
    { state: 'back', fee: 15, owed: 0 },
    { state: 'out', trackingNumber: 'AT1001-R2' },
  ])
})

test('a statement by order number does not refuse a second trip for the first one', async () => {
  setClock('2026-12-14T10:00:00Z')
  const { admin, orders, courier, move, parcels, states } = await shopWithParcels(3)
  const send = (lines) => sendStatement(admin, courier, ['Commande;Date;Statut;CRBT;Frais', ...lines])
  const firstTrips = ['1001;15/12/2026;Refusé;;15', '1002;;Refusé;;15']
  setClock('2026-12-16T10:00:00Z')
  await send(firstTrips)
  await move(orders[2], 'refused')
  await handOver(admin, courier, orders)

  expect((await send(firstTrips)).body.data).toMatchObject({ recorded: 0, fees: 0 })
  await send(['1003;15/12/2026;Refusé;;10'])
  expect(await states()).toEqual(['shipped', 'shipped', 'shipped'])

  setClock('2026-12-19T10:00:00Z')
  const secondTrips = ['1001;18/12/2026;Refusé;;15', '1002;;Livré;200;30']
  await send(secondTrips)
  expect((await send([...firstTrips, ...secondTrips])).body.data.recorded).toBe(0)
  expect(await states()).toEqual(['refused', 'delivered paid', 'shipped'])
  expect((await parcels()).map(({ fee }) => fee)).toEqual([15, 15, 10, 15, 30, 0])
})

test('a deposit paid to the shop is not collected again on a second trip, and can be refunded', async () => {
  const { admin, orders, courier, handed, move, parcels, settle, undo } = await shopWithParcels(1)
  const [{ _id, cartItems }] = orders
  const deposit = await settle((await parcels())[0], 'paid-to-shop', 50)
  expect((await undo(handed)).body.conflicts).toMatchObject([{ code: 'cash-recorded' }])

  await move(orders[0], 'refused')
  expect((await handOver(admin, courier, orders)).body.data.due).toBe(150)
  expect((await undo(deposit)).body.conflicts).toMatchObject([{ code: 'with-courier' }])

  await move(orders[0], 'refused')
  const lines = [{ line: cartItems[0]._id, restocked: 1, writtenOff: 0 }]
  const refund = (amount: number) => admin.post(`/orders/${_id}/returns`, { lines, refund: amount })
  expect((await refund(51)).body.code).toBe('refund-too-high')
  expect((await refund(50)).body.code).toBeUndefined()
})

const everyKind = [
  'AT1001;;Livré;200,00;30',
  'AT1002;;LIVRE;150;30',
  'AT1003;;Livré;220 DH;-30',
  'AT1004;;Retourné;200;15,00-',
  'AT1005;;En cours;200;',
  'AT1006;;Refusé;;15',
  'AT1007;;Non livré;200;30',
  'AT1001;;Livré;200,00;30',
  'ZZ9;;Livré;99;30',
  'AT1005;;Livré;1,800;30',
  'Total;;;999;210',
]

test('a dry run judges every line and stores nothing; the real run is one undo', async () => {
  const { admin, orders, send, move, states, owed, stock, undo, parcels } = await shopWithParcels(7)
  await move(orders[5], 'delivered')
  const [statesBefore, parcelsBefore] = [await states(), await parcels()]
  const { lines, plan, collected, fees } = (await send(everyKind, { step: '/check' })).body.data
  expect(lines.map(({ verdict }) => verdict).join(' ')).toBe(
    'paid short over refused pending impossible unknown-word seen unknown unreadable total',
  )
  expect([lines[1].gap, lines[2].gap, lines[3].notes, lines[10].notes]).toEqual([
    50,
    -20,
    ['cash-ignored', 'to-scan-in'],
    ['total-differs'],
  ])
  expect([collected, fees, await states()]).toEqual([570, 105, statesBefore])
  const inArabic = await send(everyKind, { step: '/check', reading: { language: 'ar' } })
  expect(inArabic.body.data.lines[9].problem).toMatch(/^[A-Za-z ]+\u200f: /)

  const run = await send(everyKind, { plan })
  expect(await states()).toEqual([
    'delivered paid',
    'delivered',
    'delivered paid',
    'refused',
    'shipped',
    'delivered',
    'shipped',
  ])
  expect([await owed(), await stock()]).toEqual([250, 13])
  expect(await admin.read('/statements')).toMatchObject([{ lines: 4, collected: 570, fees: 105 }])
  expect((await send(everyKind, { plan })).status).toBe(409)

  await undo(run)
  expect([await states(), await admin.read('/statements')]).toEqual([statesBefore, []])
  expect(await parcels()).toMatchObject(
    parcelsBefore.map((parcel) => ({ ...parcel, updatedAt: expect.any(String) })),
  )
})

test('money counts once: twice at once, saved again as a workbook, overlapping, or redone after a second import', async () => {
  const { admin, courier, send, verdicts, parcels, undo } = await shopWithParcels(3)
  const first = ['AT1001;;Livré;200;30', 'AT1002;;Refusé;;15']
  const both = await Promise.all([send(first), send(first)])
  expect(both.map(({ body }) => body.data.collected).sort((a, b) => a - b)).toEqual([0, 200])

  const saved = await workbookOf({
    Relevé: [['Relevé de décembre'], ['Fee', 'Status', 'COD', 'Tracking'], [30, 'delivered', 200, 'at 1001']],
  })
  expect((await sendStatement(admin, courier, saved)).body.data.lines).toMatchObject([{ verdict: 'seen' }])

  const undone = await undo(both.find(({ activity }) => activity))
  await send(first)
  expect((await undo(undone)).status).toBe(409)
  expect(await verdicts(['AT1001;;Livré;200;35', 'AT1002;;Retourné;;15', 'AT1003;;Livré;200;30'])).toEqual([
    'seen',
    'refused',
    'paid',
  ])
  expect((await parcels()).map(({ collected, fee }) => [collected, fee])).toEqual([
    [200, 30],
    [0, 15],
    [200, 30],
  ])
})

test('later lines complete a short payment, correct it, or follow a refusal with a delivery', async () => {
  const { send, verdicts, states, parcels, undo } = await shopWithParcels(5)
  const first = [
    'AT1001;;Livré;150;30',
    'AT1002;;Livré;150;30',
    'AT1003;2026-12-01;Livré;100;30',
    'AT1004;;Refusé;;15',
    'AT1005;;Livré non payé;200;30',
  ]
  const second = [
    'AT1001;;Livré;50;',
    'AT1002;;Livré;200;30',
    'AT1003;2026-12-08;Livré;100;0',
    'AT1004;;Livré;200;30',
    'AT1005;;Payé;200;30',
  ]
  const earlier = await send(first)
  expect(await verdicts(second)).toEqual(Array(5).fill('paid'))
  expect(await verdicts([...second, ...first])).toEqual(Array(10).fill('seen'))
  expect(await states()).toEqual(Array(5).fill('delivered paid'))
  expect((await parcels()).map(({ collected, fee }) => `${collected} ${fee}`)).toEqual([
    '200 30',
    '200 30',
    '200 30',
    '200 45',
    '200 30',
  ])
  expect((await undo(earlier)).status).toBe(409)
})

test('marking an order paid by hand brings no cash; a debt ends when paid, written off or paid to the shop', async () => {
  const { admin, orders, move, owed, settle, parcels, verdicts, states, undo } = await shopWithParcels(3)
  const delivered = await move(orders[0], 'delivered')
  await move(orders[1], 'delivered')
  const marked = await admin.put(`/orders/${orders[0]._id}/pay`)
  expect(await owed()).toBe(400)

  const [first, second, third] = await parcels()
  await settle(first, 'received')
  expect(await verdicts(['AT1001;;Livré;200;30', 'AT1002;;Livré;150;30'])).toEqual(['fee', 'short'])
  for (const step of [marked, delivered]) expect((await undo(step)).status).toBe(409)

  expect((await settle(second, 'written-off', 60)).status).toBe(409)
  await settle(second, 'written-off')
  await settle(third, 'paid-to-shop')
  expect([await owed(), await states()]).toEqual([0, ['delivered paid', 'delivered paid', 'shipped paid']])
  expect(await verdicts(['AT1002;;Livré;50;', 'AT1003;;Livré;0;30'])).toEqual(['paid', 'delivered'])
  expect((await parcels()).map(({ due, collected, writtenOff }) => [due, collected, writtenOff])).toEqual([
    [200, 200, 0],
    [200, 200, 0],
    [0, 0, 0],
  ])
})

test('a debt is as old as its delivery, and each figure has its parcels', async () => {
  setClock('2026-12-01T10:00:00Z')
  const { admin, orders, move, send } = await shopWithParcels(3)
  setClock('2026-12-20T10:00:00Z')
  await send(['AT1001;03/12/2026;Livré;150;30', 'AT1002;12/13/2026;Livré;;'])
  await move(orders[2], 'delivered')
  const [{ ages, overdue }] = await admin.read('/couriers/balances')
  expect([ages.map(({ amount }) => amount), overdue]).toEqual([[400, 0, 50, 0], { parcels: 1, amount: 50 }])
  expect(await admin.read('/parcels?owedSince[lte]=2026-12-12')).toMatchObject([{ order: { number: 1001 } }])
  expect(await admin.read('/orders?isCashOwed=true')).toHaveLength(3)
})

test("columns and status words are remembered per courier, whatever the columns' order", async () => {
  const { admin, courier } = await shopWithParcels(2)
  const unknown = ['Bon;Suite;Somme', 'AT1001;Remis;200']
  expect((await sendStatement(admin, courier, unknown)).status).toBe(400)
  const reading = { mapping: { 0: 'tracking', 1: 'status', 2: 'cash' }, words: { Remis: 'delivered' } }
  expect((await sendStatement(admin, courier, unknown, { reading })).body.data.collected).toBe(200)

  const next = ['Somme;Bon;Suite', '200;AT1002;REMIS']
  const other = await admin.create('/couriers', { name: 'Rif Colis' })
  expect((await sendStatement(admin, other, next, { step: '/check' })).body.data.file.isUsable).toBe(false)
  expect((await sendStatement(admin, courier, next)).body.data.collected).toBe(200)
})

test('warehouse staff hand parcels over, and never see a fee', async () => {
  const { admin, orders, courier, send } = await shopWithOrders(1)
  const warehouse = await admin.addStaff('warehouse')
  expect((await handOver(warehouse, courier, orders)).status).toBe(201)
  await send(['AT1001;;Livré;200;31,77'])
  const seen = await Promise.all(
    ['/parcels', '/couriers/balances', `/orders/${orders[0]._id}/timeline`].map(warehouse.read),
  )
  expect(JSON.stringify(seen)).not.toMatch(/"fee|31\.77\b[^Z]|:3177\b/)
  const refused = [
    sendStatement(warehouse, courier, [''], { step: '/check' }),
    warehouse.get('/statements'),
    warehouse.post('/parcels/cash', {}),
  ]
  expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([403, 403, 403])
})
