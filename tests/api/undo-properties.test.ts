import fc from 'fast-check'
import { expect, test } from 'vitest'
import { startShop } from './fixtures'

const productCount = 4
const firstStock = 1000
const index = fc.nat(productCount - 1)
const priceStep = {
  by: fc.constantFrom('amount', 'percent'),
  value: fc.integer({ min: 1, max: 60 }),
  ending: fc.constantFrom(undefined, '.00', '.90', '.99'),
}

function stepsAmong(categories) {
  const category = fc.constantFrom(null, ...categories)
  const status = fc.constantFrom('active', 'draft', 'archived')
  const fields = {
    title: fc.constantFrom('Teapot', 'Théière', 'إبريق'),
    price: fc.integer({ min: 1, max: 500 }),
    sku: fc.constantFrom(null, 'A', 'a ', 'B'),
    quantity: fc.integer({ min: firstStock / 2, max: 2 * firstStock }),
    category,
  }
  const action = fc.oneof(
    fc.record({ action: fc.constant('price'), ...priceStep, value: fc.integer({ min: -60, max: 60 }) }),
    fc.record({ action: fc.constant('start-sale'), ...priceStep }),
    fc.record({ action: fc.constantFrom('end-sale', 'delete') }),
    fc.record({ action: fc.constant('category'), category }),
    fc.record({ action: fc.constant('status'), status }),
    fc.record({
      action: fc.constant('stock'),
      by: fc.constant('difference'),
      value: fc.integer({ min: -9, max: 9 }),
    }),
  )
  const step = fc.oneof(
    fc.record({
      edits: fc.array(fc.tuple(index, fc.record(fields, { requiredKeys: [] })), { maxLength: 3 }),
    }),
    fc.record({ action, rows: fc.uniqueArray(index, { minLength: 1 }) }),
    fc.record({ sell: index, units: fc.integer({ min: 1, max: 3 }) }),
    fc.record({ undo: fc.nat() }),
  )
  return fc.array(step, { minLength: 6, maxLength: 14 })
}

test('after any edits, bulk actions, sales and undos, undoing everything leaves only the sales', async () => {
  const { admin, visitor, shop } = await startShop()
  const shopper = await visitor.signUp()
  const categories = [
    await admin.create('/categories', { name: 'Kitchen' }),
    await admin.create('/categories', { name: 'Gifts' }),
  ]
  const products = []
  for (let count = 0; count < productCount; count++)
    products.push(await admin.addProduct({ quantity: firstStock }))
  const ids = products.map(({ _id }) => _id)
  const db = shop.database.read
  const seen = { undone: 0, conflicts: 0, sales: 0 }

  /** Every column, with the units that were sold put back. */
  async function catalogue() {
    const rows = await db.selectFrom('products').selectAll().orderBy('seq').execute()
    const movements = await db.selectFrom('stockMovements').selectAll().execute()
    return rows.map(({ quantity, sold, ...row }) => {
      const own = movements.filter(({ productId }) => productId === row.id)
      expect(quantity).toBe(own.reduce((sum, { delta }) => sum + delta, 0))
      return { ...row, updatedAt: null, unsold: quantity + sold }
    })
  }

  async function take(step, done) {
    if (step.edits) {
      return admin.post('/products/bulk', {
        changes: step.edits.map(([row, set]) => ({ id: ids[row], set })),
      })
    }
    if (step.action) {
      const request = { selection: { ids: step.rows.map((row) => ids[row]) }, ...step.action }
      const { token } = await admin.create('/products/selection/preview', request)
      const answer = await admin.post('/products/selection', { ...request, previewed: token })
      expect(answer.status).toBe(200)
      return answer
    }
    if (step.units) {
      const { body } = await visitor.get(`/products/${ids[step.sell]}`)
      if (!(body.data?.quantity >= step.units)) return undefined
      await shopper.buy(body.data, step.units)
      seen.sales += 1
      return undefined
    }
    // Undoing the newest change and redoing it always works. An older one works unless it meets a later change.
    if (done.length === 0) return undefined
    const at = step.undo % done.length
    const before = await catalogue()
    const undone = await admin.post(`/activity/${done[at]}/undo`)
    if (undone.status === 200) done[at] = (await admin.create(`/activity/${undone.activity}/undo`)).activity
    else expect([undone.body.code, at === done.length - 1]).toEqual(['conflict', false])
    seen[undone.status === 200 ? 'undone' : 'conflicts'] += 1
    expect(await catalogue()).toEqual(before)
    return undefined
  }

  const first = await catalogue()
  await fc.assert(
    fc.asyncProperty(stepsAmong(categories.map(({ _id }) => _id)), async (steps) => {
      const done: string[] = []
      for (const step of steps) {
        const answer = await take(step, done)
        if (answer?.activity) done.push(answer.activity)
        await catalogue()
      }

      for (const activity of done.toReversed()) await admin.must('POST', `/activity/${activity}/undo`)
      expect(await catalogue()).toEqual(first)
    }),
    { seed: 20_261_225, numRuns: 30, endOnFailure: true },
  )
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(3)
})
