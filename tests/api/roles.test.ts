import { expect, test } from 'vitest'
import { formOf, pictureOf, startShop } from './fixtures'

async function shopWith(role: string) {
  const { admin } = await startShop()
  return [admin, await admin.addStaff(role)]
}

test('warehouse staff count stock, and neither change prices nor learn costs', async () => {
  const [admin, warehouse] = await shopWith('warehouse')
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
  const [admin, photo] = await shopWith('photo')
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
