import { expect, test } from 'vitest'
import { newId } from '@shared/ids'
import { address } from '../support/client'
import { marks, startBusyShop } from './busy-shop'
import { formOf, pictureOf } from './fixtures'
import { routeAccess } from './route-access'

const isLesserWrite = ([route, allowed]) =>
  !route.startsWith('GET') &&
  !route.includes('/sessions') &&
  !allowed.includes('stranger') &&
  (allowed.includes('warehouse') || allowed.includes('photo'))

test('warehouse and photo staff can make every write that is theirs, and no answer tells a cost or a fee', async () => {
  const { people, product, courier, order: settled } = await startBusyShop()
  const made = new Set<string>()
  const writerFor =
    (member) =>
    async (route: string, body?: object, values: Record<string, string> = {}) => {
      const [method, path] = route.replace(/\{(\w+)\}/g, (_, name) => values[name]).split(' ')
      const { status, body: answer, activity } = await member.send(method, path, body)
      const text = JSON.stringify(answer).replace(/\d\d:\d\d:[\d.]+Z/g, '')
      expect(status, `${route}: ${text}`).toBeLessThan(300)
      for (const mark of [marks.cost, marks.courierFee]) expect(text, route).not.toContain(mark)
      made.add(route)
      return { data: answer?.data, activity }
    }

  const photo = writerFor(people.photo)
  const goods = { id: product._id }
  const picture = await photo('POST /pictures', formOf({ image: await pictureOf('blue') }))
  await photo('POST /products', { title: 'From a photo', price: 1 })
  await photo('PUT /products/{id}', { images: [picture.data.name] }, goods)

  const write = writerFor(people.warehouse)
  const recounted = await write('PUT /products/{id}', { quantity: 90 }, goods)
  await write('POST /activity/{id}/undo', {}, { id: recounted.activity })
  await write('POST /products/bulk', { changes: [{ ...goods, set: { quantity: 80 } }] })
  const restock = { selection: { ids: [product._id] }, action: 'stock', by: 'difference', value: 1 }
  await write('POST /products/selection/preview', restock)
  await write('POST /products/selection', restock)
  await write('POST /products/{id}/movements', { delta: -1, reason: 'damaged' }, goods)
  await write('POST /stock/deliveries', { lines: [{ product: product._id, quantity: 5 }] })
  const [level] = (await write('POST /stock/levels', { products: [product._id] })).data
  const count = {
    counted: 70,
    expected: level.quantity + level.promised,
    lastCorrection: level.lastCorrection,
  }
  await write('POST /stock/counts', { lines: [{ product: product._id, ...count }] })

  const cartItems = [{ productId: product._id, quantity: 1 }]
  await write('POST /orders/quote', { cartItems })
  const { data: order } = await write('POST /orders', { name: 'Amina', shippingAddress: address, cartItems })
  const at = { id: order._id, seat: newId() }
  const selection = { ids: [order._id] }
  await write('PUT /orders/{id}', { shippingAddress: { ...address, city: 'Fès' } }, at)
  await write('POST /orders/{id}/notes', { text: 'Ring first' }, at)
  await write('POST /calls/{seat}/next', { prefer: order._id }, at)
  await write('PUT /calls/{seat}/orders/{id}', undefined, at)
  await write('POST /calls/{seat}/orders/{id}', { outcome: 'confirmed' }, at)
  await write('DELETE /calls/{seat}', undefined, at)
  await write('POST /orders/pick-list', { selection })
  await write('PUT /orders/{id}/pack', { lines: [{ product: product._id, quantity: 1 }] }, at)
  await write('POST /hand-overs/candidates', { selection })
  await write('POST /hand-overs', { courier: courier._id, parcels: [{ order: order._id }] })
  await write('PUT /orders/{id}/deliver', undefined, at)
  await write('POST /invoices/preview', { selection })
  await write('POST /invoices', { selection })

  const { data: other } = await write('POST /orders', { name: 'Amina', shippingAddress: address, cartItems })
  await write('POST /orders/selection', {
    selection: { ids: [other._id] },
    action: 'status',
    status: 'confirmed',
  })
  await write('PUT /orders/{id}/status', { status: 'delivered' }, { id: other._id })
  await write('PUT /orders/{id}/pay', undefined, { id: other._id })
  await write('POST /orders/{id}/invoice', {}, { id: other._id })

  // This one's parcel has a fee.
  const sold = { id: settled._id }
  const [parcel] = await people.admin.read(`/parcels?keyword=AM1`)
  await write('PUT /parcels/{id}', { trackingNumber: 'AM2' }, { id: parcel._id })
  await write('POST /papers/shipments', { selection: { ids: [settled._id] } })
  await write('POST /papers/order-invoices', { selection: { ids: [settled._id] } })
  await write(
    'POST /orders/{id}/invoice/replacement',
    { business: { name: 'Atlas', ice: '001234567000089' } },
    sold,
  )
  const [line] = (await people.admin.read(`/orders/${settled._id}`)).cartItems
  await write('POST /orders/{id}/returns', { lines: [{ line: line._id, restocked: 1 }] }, sold)
  const { returns } = await people.warehouse.read(`/orders/${settled._id}/goods`)
  await write('PUT /returns/{id}', { refund: 1 }, { id: returns[0].id })
  await write(
    'PUT /customers/{id}/blacklist',
    { reason: 'Rude' },
    { id: marks.customerPhone.padStart(24, '0') },
  )

  await write('PUT /couriers/{id}', { name: 'Amana Express' }, { id: courier._id })
  await write('POST /couriers/bulk', { changes: [{ id: courier._id, set: { name: 'Amana' } }] })
  const addCourier = async (name: string) => (await write('POST /couriers', { name })).data._id
  await write('DELETE /couriers/{id}', undefined, { id: await addCourier('Ozon') })
  await write('POST /couriers/selection', {
    selection: { ids: [await addCourier('Cathedis')] },
    action: 'delete',
  })

  const theirs = Object.entries(routeAccess).filter(isLesserWrite)
  expect([...made].sort()).toEqual(theirs.map(([route]) => route).sort())
})
