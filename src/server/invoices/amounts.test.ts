import fc from 'fast-check'
import { expect, test } from 'vitest'
import { totalOf, vatOf } from '@shared/invoices'
import { priceCart } from '@shared/pricing'
import { lineTotal, paidFor, splitVat, sumOf } from '@shared/vat'
import { amountsSold, without } from './amounts'

const rate = fc.constantFrom(0, 5.5, 7, 10, 14, 20)
const line = fc.record({
  unitCentimes: fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 200_000_00 })),
  quantity: fc.integer({ min: 1, max: 7 }),
  vatRate: rate,
})
const sale = fc.record({
  lines: fc.array(line, { minLength: 1, maxLength: 6 }),
  percent: fc.oneof(
    fc.constantFrom(0, 100),
    fc.integer({ min: 1, max: 9999 }).map((points) => points / 100),
  ),
  deliveryCentimes: fc.constantFrom(0, 1, 35_00),
  deliveryVatRate: rate,
  /** Each return takes up to this many units of each line. */
  returns: fc.array(fc.array(fc.nat(3), { minLength: 6, maxLength: 6 }), { maxLength: 5 }),
})

test('VAT is taken out of the price, once for each rate', () => {
  const amounts = [10, 20, 20].map((rate) => ({ rate, totalCentimes: 649_50 }))
  expect(splitVat(amounts)).toEqual([
    { rate: 20, totalCentimes: 1299_00, vatCentimes: 216_50 },
    { rate: 10, totalCentimes: 649_50, vatCentimes: 59_05 },
  ])
})

test('an invoice and any run of credit notes add up, to the centime', () => {
  const property = fc.property(sale, ({ percent, deliveryCentimes, deliveryVatRate, returns, ...drawn }) => {
    const lines = drawn.lines.map((one, at) => ({ ...one, id: String(at) }))
    const goods = priceCart(lines, percent)
    const order = { ...goods, lines, deliveryCentimes, status: 'delivered' }
    const invoice = amountsSold(order, new Map(), deliveryVatRate)
    expect(totalOf(invoice)).toBe(goods.totalCentimes + deliveryCentimes)
    expect(sumOf(invoice.lines, (one) => one.discountCentimes)).toBe(goods.discountCentimes)

    const creditNotes = []
    let returned = new Map(lines.map(({ id }) => [id, 0]))
    for (const units of [...returns, lines.map(({ quantity }) => quantity)]) {
      const returning = new Map(
        lines.map(({ id, quantity }) => [id, Math.min(units[id], quantity - returned.get(id))]),
      )
      const refund = paidFor(order, returning, returned)
      returned = new Map(lines.map(({ id }) => [id, returned.get(id) + returning.get(id)]))
      const note = without(
        creditNotes.reduce(without, invoice),
        amountsSold(order, returned, deliveryVatRate),
      )
      expect(totalOf(note) - note.deliveryCentimes).toBe(refund)
      creditNotes.push(note)
    }

    for (const paper of [invoice, ...creditNotes]) {
      expect(sumOf(paper.lines, lineTotal) + paper.deliveryCentimes).toBe(totalOf(paper))
      for (const one of paper.lines)
        expect(Math.min(lineTotal(one), one.discountCentimes)).toBeGreaterThanOrEqual(0)
      for (const { rate, totalCentimes, vatCentimes } of paper.vat) {
        expect(Math.abs(vatCentimes - (totalCentimes * rate) / (100 + rate))).toBeLessThanOrEqual(1)
      }
    }
    expect(sumOf(creditNotes, totalOf)).toBe(totalOf(invoice))
    expect(sumOf(creditNotes, vatOf)).toBe(vatOf(invoice))
  })
  fc.assert(property, { seed: 20_261_225, numRuns: 500 })
})
