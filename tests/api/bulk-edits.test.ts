import { expect, test } from 'vitest'
import { startShop, unknownId } from './fixtures'

test('coupons are edited together, and undone together', async () => {
  const { admin } = await startShop()
  const add = (name) => admin.create('/coupon', { name, discount: 10, expire: '2099-01-31', maxUses: 5 })
  const [eid, rentree] = [await add('EID'), await add('RENTREE')]
  const read = () => admin.read('/coupon?sort=name&fields=name,discount,minTotal,maxUses')
  const before = await read()

  const saved = await admin.post('/coupon/bulk', {
    changes: [
      { id: eid._id, set: { discount: 12.5 }, was: { discount: 10 } },
      { id: rentree._id, set: { minTotal: 199.9 }, was: { minTotal: null } },
    ],
  })
  expect(saved.body.data).toEqual({ activity: saved.activity, changed: 2 })
  expect(await read()).toMatchObject([
    { discount: 12.5, maxUses: 5 },
    { discount: 10, minTotal: 199.9 },
  ])
  await admin.must('POST', `/activity/${saved.activity}/undo`)
  expect(await read()).toEqual(before)
})

test('a refused bulk edit changes nothing, and names every row in its way', async () => {
  const { admin } = await startShop()
  const { _id: category } = await admin.create('/categories', { name: 'Kitchen' })
  const ids = []
  for (const name of ['Bowls', 'Cups', 'Jugs', 'Pots'])
    ids.push((await admin.create('/subCategories', { name, category }))._id)

  const { status, body } = await admin.post('/subCategories/bulk', {
    changes: [
      { id: ids[0], set: { name: 'Dishes' } },
      { id: ids[1], set: { name: 'DISHES' } },
      { id: ids[2], set: { category: unknownId } },
      { id: ids[3], set: { name: 'Pans' }, was: { name: 'Tagines' } },
      { id: unknownId, set: { name: 'Gone' } },
    ],
  })
  expect(status).toBe(409)
  expect(body.conflicts).toMatchObject([{ id: ids[3], field: 'name', was: 'Tagines', now: 'Pots' }])
  expect(body.refused).toMatchObject([
    { id: ids[1], field: 'name', code: 'duplicate' },
    { id: ids[2], field: 'category', code: 'invalid' },
    { id: unknownId, field: '', code: 'not-found' },
  ])
  const names = (await admin.read('/subCategories?sort=name')).map(({ name }) => name)
  expect(names).toEqual(['Bowls', 'Cups', 'Jugs', 'Pots'])
})
