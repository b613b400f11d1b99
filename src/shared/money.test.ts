import fc from 'fast-check'
import { expect, test } from 'vitest'
import { languages } from './languages'
import { formatMoney, readAmount, toCentimes, toDirhams } from './money'

const centimes = fc.integer({ min: 0, max: 10 ** 12 })

test.each([
  ['149,90', 149_90],
  ['149.9', 149_90],
  ['1 299,00 DH', 1299_00],
  ['1,299.50', 1299_50],
  ['1.299,50', 1299_50],
  ['١٢٩٩', 1299_00],
  ['1,800', null],
  ['12 34', null],
  ['-5', null],
  ['', null],
])('%j is read as %j centimes', (typed, expected) => {
  expect(readAmount(typed)).toBe(expected)
})

test('an amount survives the wire, and being shown and typed back in each language', () => {
  const survives = fc.property(centimes, fc.constantFrom(...languages), (amount, language) => {
    expect(toCentimes(toDirhams(amount))).toBe(amount)
    expect(readAmount(formatMoney(amount, language))).toBe(amount)
  })
  fc.assert(survives, { seed: 1 })
})
