import { expect, test } from 'vitest'
import { customerIdOf } from '@shared/customers'
import { orderFrom } from '../support/calls'
import { firstError, startShop, unknownId } from './fixtures'

const amina = `/customers/${customerIdOf('0612345678')}`

test("a customer's totals follow steps, edits and undo, with or without an account", async () => {
  const { admin, visitor } = await startShop()
  const product = await admin.addProduct()
  const step = ({ _id }, status) => admin.put(`/orders/${_id}/status`, { status })
  const online = await (await visitor.signUp()).buy(product, 2)
  const byPhone = await orderFrom(admin, product, { phone: '+212 6 12 34 56 78' })
  expect(await admin.read('/customers')).toMatchObject([
    { name: 'Amina Tazi', orderCount: 2, refusalRate: null },
  ])

  await step(online, 'delivered')
  await step(byPhone, 'shipped')
  const refusal = await step(byPhone, 'refused')
  expect(await admin.read(amina)).toMatchObject({ deliveries: 1, refusals: 1, refusalRate: 0.5, spent: 200 })
  await admin.must('POST', `/activity/${refusal.activity}/undo`, {})
  expect(await admin.read(amina)).toMatchObject({ refusals: 0, refusalRate: 0 })
  await step(online, 'returned')
  expect(await admin.read(amina)).toMatchObject({ deliveries: 1, refusals: 0, spent: 0 })

  const mistyped = await orderFrom(admin, product, { name: 'A. Tazi', phone: '0612345679' })
  const edit = await admin.put(`/orders/${mistyped._id}`, { shippingAddress: { phone: '0612345678' } })
  expect(await admin.read('/customers')).toMatchObject([{ name: 'A. Tazi', orderCount: 3 }])
  await admin.must('POST', `/activity/${edit.activity}/undo`, {})
  expect(await admin.read('/customers?sort=-orderCount')).toMatchObject([
    { name: 'Amina Tazi', orderCount: 2 },
    { phone: '0612345679', orderCount: 1 },
  ])
})

test('customers are searched, blacklisted with a reason, and exported', async () => {
  const { admin } = await startShop()
  const product = await admin.addProduct()
  await orderFrom(admin, product, { name: 'Éléa Tazi' })
  await orderFrom(admin, product, { name: 'Badr', phone: '0700000001', city: 'Fès' })
  const namesOf = async (query: string) => (await admin.read(`/customers?${query}`)).map(({ name }) => name)
  expect(await namesOf('keyword=elea')).toEqual(['Éléa Tazi'])
  expect(await namesOf('keyword=%2B212 7 00')).toEqual(['Badr'])
  expect(await namesOf('keyword=%25')).toEqual([])

  expect(firstError(await admin.put(`${amina}/blacklist`, { reason: ' ' }))).toEqual([
    400,
    'reason',
    'Reason is required',
  ])
  expect((await admin.put(`/customers/${unknownId}/blacklist`, { reason: 'Fake' })).status).toBe(404)
  const { activity } = await admin.put(`${amina}/blacklist`, { reason: 'Fake orders' })
  await orderFrom(admin, product, { name: 'Someone else' })
  expect(await admin.must('GET', '/customers/export?format=json&isBlacklisted=true')).toMatchObject([
    { phone: '0612345678', orderCount: 2, blacklistReason: 'Fake orders' },
  ])
  await admin.must('POST', `/activity/${activity}/undo`, {})
  expect(await namesOf('isBlacklisted=true')).toEqual([])
})
