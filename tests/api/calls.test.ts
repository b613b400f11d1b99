import { expect, onTestFinished, test } from 'vitest'
import { customerIdOf } from '@shared/customers'
import { callerAt, orderFrom } from '../support/calls'
import { startCmi } from '../support/cmi-stand-in'
import { firstError, setClock, startShop } from './fixtures'

const [amina, badr, chama] = ['0611111111', '0622222222', '0633333333']

async function desk() {
  setClock('2026-12-21T10:00:00Z')
  const { admin, visitor } = await startShop()
  const product = await admin.addProduct({ quantity: 100 })
  const shopper = await visitor.signUp()
  return {
    admin,
    product,
    shopper,
    order: (phone: string, what = product) => orderFrom(admin, what, { phone }),
    first: callerAt(admin),
    second: callerAt(await admin.addStaff('warehouse')),
  }
}

test('two people never get one customer, even about two orders', async () => {
  const { admin, order, first, second } = await desk()
  const orders = [await order(amina), await order('+212 6 11 11 11 11'), await order(badr)]
  const third = callerAt(admin)
  const turns = await Promise.all([first, second, third].map((caller) => caller.next()))
  expect(new Set(turns.map(({ call }) => call?.order._id))).toEqual(
    new Set([orders[0]._id, orders[2]._id, undefined]),
  )

  const holder = [first, second, third][turns.findIndex(({ call }) => call?.order._id === orders[0]._id)]
  const other = holder === first ? second : first
  expect((await holder.next()).call.order._id).toBe(orders[0]._id)
  expect((await other.record(orders[0], { outcome: 'confirmed' })).body.code).toBe('call-not-held')
  expect((await holder.record(orders[0], { outcome: 'confirmed' })).status).toBe(200)
  expect((await other.renew(orders[1])).call).toBeNull()
  expect((await holder.next()).call.order._id).toBe(orders[1]._id)
})

test('a hold is renewed, lapses, is released, and follows a corrected number', async () => {
  const { admin, order, first, second } = await desk()
  const placed = await order(amina)
  await first.next()
  setClock('2026-12-21T10:02:00Z')
  await first.renew(placed)
  setClock('2026-12-21T10:04:00Z')
  expect(await second.next()).toMatchObject({ call: null, queue: { due: 1 } })

  setClock('2026-12-21T10:05:01Z')
  expect((await second.next()).call.order._id).toBe(placed._id)
  expect((await first.renew(placed)).call).toBeNull()
  expect((await first.record(placed, { outcome: 'noAnswer' })).status).toBe(409)

  await admin.must('PUT', `/orders/${placed._id}`, {
    shippingAddress: { ...placed.shippingAddress, phone: badr },
  })
  await order(badr)
  expect((await first.next()).call).toBeNull()
  await second.release()
  expect((await first.next()).call.order._id).toBe(placed._id)
})

test('logging out frees the call of that session, and of no other', async () => {
  const { admin, order, first, second } = await desk()
  const orders = [await order(amina), await order(badr)]
  const elsewhere = await admin.signIn(admin.user.email)
  await first.next()
  await callerAt(elsewhere).next()
  expect((await second.next()).call).toBeNull()

  await elsewhere.must('POST', '/auth/logout')
  expect((await second.next()).call.order._id).toBe(orders[1]._id)
  expect((await first.record(orders[0], { outcome: 'confirmed' })).status).toBe(200)
})

test('no answer puts the whole customer off, for longer each time and never into the night', async () => {
  const { order, first } = await desk()
  const placed = await order(amina)
  await order(amina)
  const times: string[] = []
  for (let attempts = 0; attempts < 4; attempts++) {
    expect((await first.renew(placed)).call.attempts).toBe(attempts)
    const { callAt } = (await first.record(placed, { outcome: 'noAnswer' })).body.data
    expect((await first.record(placed, { outcome: 'noAnswer' })).status).toBe(409)
    expect(await first.next()).toEqual({ call: null, queue: { due: 0, later: 2, nextAt: callAt } })
    times.push(callAt.slice(5, 16))
    setClock(attempts === 1 ? '2026-12-21T18:00:00Z' : callAt)
  }
  expect(times).toEqual(['12-21T10:30', '12-21T12:30', '12-22T09:00', '12-23T09:00'])
})

test('a promised call comes first at its time, and a skipped customer is passed over', async () => {
  const { order, first } = await desk()
  const orders = [await order(amina), await order(amina), await order(badr), await order(chama)]
  expect((await first.next({ skip: [orders[0]._id] })).call.order._id).toBe(orders[2]._id)
  for (const at of ['2026-12-21T09:59:00Z', '2027-02-01T10:00:00Z', '18:30']) {
    expect(firstError(await first.record(orders[2], { outcome: 'callBack', at })).slice(0, 2)).toEqual([
      400,
      'at',
    ])
  }
  await first.record(orders[2], { outcome: 'callBack', at: '2026-12-21T19:30:00+01:00', note: 'After work' })

  setClock('2026-12-21T18:30:00Z')
  expect((await first.next()).call).toMatchObject({
    order: { _id: orders[2]._id },
    callAt: '2026-12-21T18:30:00.000Z',
    note: 'After work',
    attempts: 0,
  })
})

test('every outcome can be undone, and an order cancelled meanwhile is refused', async () => {
  const { admin, product, order, first } = await desk()
  const placed = await order(amina)
  const stock = async () => (await admin.read(`/products/${product._id}`)).quantity
  for (const outcome of [
    { outcome: 'confirmed' },
    { outcome: 'noAnswer' },
    { outcome: 'callBack', at: '2026-12-22T10:00:00Z' },
    { outcome: 'cancelled', reason: 'fake' },
  ]) {
    expect((await first.next({ prefer: placed._id })).call).toMatchObject({ attempts: 0, callAt: null })
    const { activity } = await first.record(placed, outcome)
    expect((await first.next()).call).toBeNull()
    expect(await stock()).toBe(outcome.reason ? 100 : 99)
    await admin.must('POST', `/activity/${activity}/undo`, {})
  }

  await first.next()
  await admin.must('PUT', `/orders/${placed._id}/status`, { status: 'cancelled' })
  expect((await first.record(placed, { outcome: 'noAnswer' })).body).toMatchObject({
    code: 'impossible-step',
    details: { status: 'cancelled' },
  })
})

test('a call shows past parcels, the blacklist and likely duplicates', async () => {
  const { admin, order, first } = await desk()
  const other = await admin.addProduct({ title: 'Teapot' })
  const step = ({ _id }, status) => admin.must('PUT', `/orders/${_id}/status`, { status })
  await step(await order(amina), 'delivered')
  setClock('2026-12-29T10:00:00Z')
  const refused = await order(amina, other)
  await step(refused, 'shipped')
  await step(refused, 'refused')
  await step(await order(amina), 'cancelled')
  await admin.must('PUT', `/customers/${customerIdOf(amina)}/blacklist`, { reason: 'Never home' })
  await order(amina)
  const twin = await order(amina)
  await order(badr)

  const { call } = await first.next()
  expect(call.customer).toMatchObject({ deliveries: 1, refusals: 1, blacklistReason: 'Never home' })
  expect(call.duplicates.map(({ id }) => id)).toEqual([twin._id])
})

test('an order that waits for its card is not called', async () => {
  const { admin, product, shopper, first } = await desk()
  const cmi = await startCmi()
  onTestFinished(cmi.stop)
  await admin.must('PUT', '/settings', cmi.settings)
  const cart = await shopper.addToCart(product)
  await shopper.must('GET', `/orders/checkout-session/${cart._id}`)
  expect(await admin.read('/orders?status=new')).toHaveLength(1)
  expect(await first.next()).toEqual({ call: null, queue: { due: 0, later: 0, nextAt: null } })
  expect((await admin.read('/reports/sales?from=2026-12-21&to=2026-12-21')).total.placed).toBe(0)
})
