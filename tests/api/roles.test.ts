import { expect, test } from 'vitest'
import { formOf, pictureOf, startShop, unknownId } from './fixtures'

const staff = 'admin manager warehouse photo'
const owners = 'admin manager'
const desk = 'admin manager warehouse'

const whoMay = {
  'GET /coupon': owners,
  'POST /coupon': owners,
  'POST /coupon/bulk': owners,
  'POST /brand/bulk': owners,
  'POST /imports': owners,
  'GET /imports/:id': owners,
  'POST /imports/:id/run': owners,
  'POST /categories': owners,
  'PUT /brand/:id': owners,
  'DELETE /subCategories/:id': owners,
  'POST /products': 'admin manager photo',
  'PUT /products/:id': staff,
  'DELETE /products/:id': owners,
  'POST /products/selection': desk,
  'POST /products/selection/preview': desk,
  'POST /coupon/batch': owners,
  'GET /activity/staff': owners,
  'GET /products/:id/stock': desk,
  'GET /products/:id/movements': desk,
  'POST /products/:id/movements': desk,
  'GET /stock/low': desk,
  'POST /stock/levels': desk,
  'POST /stock/deliveries': desk,
  'POST /stock/counts': desk,
  'GET /scan': desk,
  'GET /orders/:id/goods': desk,
  'POST /orders/pick-list': desk,
  'PUT /orders/:id/pack': desk,
  'POST /orders/:id/returns': desk,
  'PUT /returns/:id': desk,
  'POST /pictures': 'admin manager photo',
  'GET /orders': `${desk} user`,
  'PUT /orders/:id/pay': desk,
  'PUT /orders/:id/deliver': desk,
  'PUT /orders/:id/status': desk,
  'GET /calls': desk,
  'POST /calls/:id/next': desk,
  'GET /customers': desk,
  'PUT /customers/:id/blacklist': desk,
  'GET /reports/waiting': desk,
  'GET /reports/sales': owners,
  'POST /orders/:id': 'user',
  'GET /orders/counts': desk,
  'POST /orders/quote': desk,
  'POST /orders': desk,
  'PUT /orders/:id': desk,
  'GET /orders/:id/timeline': desk,
  'POST /orders/:id/notes': desk,
  'GET /cart': 'user',
  'POST /wishlist': 'user',
  'POST /review': 'user',
  'GET /activity': staff,
  'HEAD /events': staff,
  'POST /activity/:id/undo': staff,
  'POST /review/selection': owners,
  'PUT /orders/:id/card': owners,
  'GET /settings': 'admin',
  'PUT /settings': 'admin',
  'POST /settings/test-mail': 'admin',
  'GET /users': 'admin',
  'POST /users': 'admin',
}

async function shopWithStaff() {
  const { admin, visitor } = await startShop()
  const [manager, warehouse, photo] = await Promise.all(
    ['manager', 'warehouse', 'photo'].map((role) => admin.addStaff(role)),
  )
  return { visitor, people: { admin, manager, warehouse, photo, user: await visitor.signUp() } }
}

test('each role is let through to its own routes only', async () => {
  const { visitor, people } = await shopWithStaff()
  for (const [route, expected] of Object.entries(whoMay)) {
    const [method, path] = route.replace(':id', unknownId).split(' ')
    const admitted = []
    for (const [role, client] of Object.entries(people)) {
      if ((await client.send(method, path)).status !== 403) admitted.push(role)
    }
    expect(admitted.join(' '), route).toBe(expected)
    expect((await visitor.send(method, path)).status, route).toBe(401)
  }
})

test('warehouse staff count stock, and neither change prices nor learn costs', async () => {
  const { admin, warehouse } = (await shopWithStaff()).people
  const { _id } = await admin.addProduct({ cost: 61.37 })
  const path = `/products/${_id}`

  const counted = await warehouse.put(path, { quantity: 4 })
  expect(counted.body.data.quantity).toBe(4)
  expect((await warehouse.put(path, { price: 1 })).body.message).toMatch(
    /may not change this product's price/,
  )
  expect((await warehouse.put(path, { cost: 61.37 })).status).toBe(403)
  expect((await warehouse.post('/products/bulk', { changes: [{ id: _id, set: { price: 1 } }] })).status).toBe(
    403,
  )

  const seen = [counted.body, await warehouse.read('/products'), await warehouse.read('/activity')]
  expect(JSON.stringify(seen)).not.toContain('61.37')
  const [, creation] = await admin.read(`/activity?record=${_id}`)
  expect((await warehouse.post(`/activity/${creation._id}/undo`)).status).toBe(403)
})

test('photo staff prepare drafts and change pictures, and publish nothing', async () => {
  const { admin, photo } = (await shopWithStaff()).people
  const creation = await photo.post('/products', { title: 'From a photo', price: 1 })
  const path = `/products/${creation.body.data._id}`
  expect(creation.body.data.status).toBe('draft')
  expect((await photo.put(path, { status: 'active' })).status).toBe(403)

  await admin.must('PUT', path, { status: 'active', cost: 61.37 })
  expect((await photo.put(path, { title: 'Renamed' })).status).toBe(403)
  expect((await photo.put(path, formOf({ images: await pictureOf('red') }))).body.data.images).toHaveLength(1)
  const refused = await photo.post(`/activity/${creation.activity}/undo`)
  expect(refused.status).toBe(409)
  expect(JSON.stringify(refused.body)).not.toContain('61.37')
})
