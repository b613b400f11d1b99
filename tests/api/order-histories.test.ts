import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkBooks } from '@server/check/check-shop'
import { toCentimes } from '@shared/money'
import { address } from '../support/client'
import { handOver, sendStatement, statementHeadings } from '../support/courier-steps'
import { expectBalancedBooks } from '../support/order-books'
import { startShop } from './fixtures'

const firstStock = 10_000
const prices = [33.35, 149.9, 0.99]
/** Set HISTORIES and SEED for a longer search. */
const search = { numRuns: Number(process.env.HISTORIES ?? 30), seed: Number(process.env.SEED ?? 20_261_225) }

const basket = fc.uniqueArray(fc.record({ product: fc.nat(2), quantity: fc.integer({ min: 1, max: 3 }) }), {
  minLength: 1,
  selector: ({ product }) => product,
})
const told = fc.record({
  word: fc.constantFrom('Livré', 'Livré', 'Refusé', 'Retourné'),
  share: fc.constantFrom(1, 1, 0.5, 0.25, 0, 1.1),
  fee: fc.constantFrom(0, 15, 30.5),
})
const kind = (name: string, weight: number, fields = {}) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(name), pick: fc.nat(50), ...fields }),
})
const step = fc.oneof(
  kind('move', 5, {
    status: fc.constantFrom(
      'confirmed',
      'packed',
      'shipped',
      'delivered',
      'delivered',
      'refused',
      'refused',
      'returned',
      'cancelled',
    ),
  }),
  kind('edit', 3, { basket, fee: fc.constantFrom(0, 19.99) }),
  kind('pay', 1),
  kind('invoice', 3),
  kind('handOver', 5),
  kind('statement', 6, { lines: fc.array(told, { minLength: 1, maxLength: 3 }) }),
  kind('cash', 2, { action: fc.constantFrom('received', 'written-off', 'paid-to-shop') }),
  kind('return', 4, { isDamaged: fc.boolean(), refund: fc.constantFrom(0, 0.5, 40) }),
  kind('undo', 5, { skipConflicts: fc.boolean() }),
  kind('undoLatest', 3),
)
// Long histories: short ones rarely get as far as the cash.
const history = fc.record({
  baskets: fc.tuple(basket, basket),
  hasCoupon: fc.boolean(),
  steps: fc.array(step, { minLength: 24, maxLength: 36 }),
})

test(
  'after any steps, edits, parcels, statements, returns, invoices and undos, stock, cash and papers balance',
  { timeout: 600_000 },
  async () => {
    const { admin, shop } = await startShop()
    const products = []
    for (const [at, price] of prices.entries())
      products.push(await admin.addProduct({ price, quantity: firstStock, vatRate: [20, 10, 0][at] }))
    const couriers = [
      await admin.create('/couriers', { name: 'Atlas' }),
      await admin.create('/couriers', { name: 'Rif' }),
    ]
    await admin.create('/coupon', { name: 'AID', discount: 12.5, expire: '2099-12-31' })
    const itemsOf = (lines) =>
      lines.map(({ product, quantity }) => ({ productId: products[product]._id, quantity }))
    const taken = new Map<string, number>()

    async function importTwice(parcel, lines) {
      const rows = lines.map(({ word, share, fee }) =>
        [parcel.trackingNumber, '', word, toCentimes(parcel.due * share) / 100, fee].join(';'),
      )
      const first = await sendStatement(admin, parcel.courier, [statementHeadings, ...rows])
      const again = await sendStatement(admin, parcel.courier, [statementHeadings, ...rows.toReversed()], {
        step: '/check',
      })
      expect([first.status, again.body.data?.recorded]).toEqual([200, 0])
      return first
    }

    async function take(one, orders, done: string[]) {
      const order = orders[one.pick % orders.length]
      const path = `/orders/${order._id}`
      switch (one.kind) {
        case 'move':
          return admin.put(`${path}/status`, { status: one.status })
        case 'edit':
          return admin.put(path, { cartItems: itemsOf(one.basket), shippingPrice: one.fee })
        case 'pay':
          return admin.put(`${path}/pay`)
        case 'invoice':
          return admin.post(`${path}/invoice`)
        case 'handOver':
          return handOver(admin, couriers[(one.pick >> 1) % 2], one.pick % 3 === 0 ? orders : [order])
        case 'return': {
          const { cartItems } = await admin.read(path)
          const line = cartItems[(one.pick >> 1) % cartItems.length]._id
          return admin.post(`${path}/returns`, {
            lines: [{ line, [one.isDamaged ? 'writtenOff' : 'restocked']: 1 }],
            refund: one.refund,
          })
        }
        case 'undo':
        case 'undoLatest': {
          const activity = done.at(one.kind === 'undo' ? -1 - (one.pick % Math.min(6, done.length)) : -1)
          return activity
            ? admin.post(`/activity/${activity}/undo`, { skipConflicts: one.skipConflicts })
            : undefined
        }
        default: {
          const parcels = await admin.read(`/parcels?order=${order._id}`)
          const parcel = parcels.at(one.pick % 5 === 0 ? -1 : 0)
          if (!parcel) return undefined
          if (one.kind === 'statement') return importTwice(parcel, one.lines)
          return admin.post('/parcels/cash', { selection: { ids: [parcel._id] }, action: one.action })
        }
      }
    }

    await fc.assert(
      fc.asyncProperty(history, async ({ baskets, hasCoupon, steps }) => {
        const orders = []
        for (const lines of baskets) {
          const entered = {
            name: 'Salma',
            shippingAddress: address,
            cartItems: itemsOf(lines),
            shippingPrice: 25,
            coupon: hasCoupon ? 'AID' : undefined,
          }
          orders.push(await admin.create('/orders', entered))
        }
        const done: string[] = []
        for (const [at, one] of steps.entries()) {
          const answer = await take(one, orders, done)
          if (!answer) continue
          expect([200, 201, 400, 409], JSON.stringify(answer.body)).toContain(answer.status)
          if (answer.status >= 300) continue
          if (answer.activity) done.push(answer.activity)
          if (answer.activity || one.kind === 'invoice') taken.set(one.kind, (taken.get(one.kind) ?? 0) + 1)
          await expectBalancedBooks(
            shop.database.read,
            firstStock,
            orders.map(({ _id }) => _id),
          ).catch((cause) => {
            throw new Error(`After step ${at}, ${JSON.stringify(one)}`, { cause })
          })
        }
        expect(await checkBooks(shop.database.read)).toEqual([])
      }),
      { ...search, endOnFailure: true },
    )
    // Every kind of step really happened, and was not just refused.
    expect([taken.size, Math.min(...taken.values()) > 2], JSON.stringify([...taken])).toEqual([10, true])
  },
)
