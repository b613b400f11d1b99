import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readAmount } from './money'
import { readCount, readNumber } from './numbers'

test.each([
  ['1 299,00 DH', 1299],
  ['MAD 1,299.50', 1299.5],
  ['1.234.567', 1234567],
  ["1'299.50", 1299.5],
  ['١٬٢٩٩٫٥٠ د.م.', 1299.5],
  ['\u200f−35', -35],
  ['.5', 0.5],
  ['0,125', 0.125],
  ['1,800', null],
  ['1.800', null],
  ['1,80,0', null],
  ['1 299.000,5', null],
  ['12dh50', null],
  ['1e3', null],
  ['0x10', null],
  ['.', null],
  ['DH', null],
])('%j is %j', (typed, expected) => {
  expect(readNumber(typed)).toBe(expected)
})

test('a decimal mark settles only what is in doubt', () => {
  expect([readNumber('1,800', '.'), readNumber('1,800', ','), readNumber('149,90', '.')]).toEqual([
    1800, 1.8, 149.9,
  ])
})

test('a count is whole and from zero', () => {
  expect(['1 200', '١٢', '6,00', '1,5', '-1', '1,200'].map(readCount)).toEqual([
    1200,
    12,
    6,
    null,
    null,
    null,
  ])
})

const spelling = fc.record({
  marks: fc.constantFrom(
    ['', '.'],
    ['', ','],
    [' ', ','],
    ['\u202f', ','],
    ['\u00a0', '.'],
    [',', '.'],
    ['.', ','],
    ['٬', '٫'],
  ),
  digits: fc.constantFrom('0123456789', '٠١٢٣٤٥٦٧٨٩', '۰۱۲۳۴۵۶۷۸۹'),
  around: fc.constantFrom('#', ' # ', '# DH', '#dhs', 'MAD #', '# درهم', '\u200f#\u00a0د.م.'),
  showsZeroCentimes: fc.boolean(),
})

test('an amount in any spelling is read exactly, unless it is in doubt, and never as another', () => {
  const exact = fc.property(fc.nat(10 ** 9), fc.boolean(), spelling, (dirhams, isRound, spelled) => {
    const { marks, digits, around, showsZeroCentimes } = spelled
    const centimes = isRound ? (dirhams % 10 ** 7) * 100 : dirhams
    const whole = String(Math.floor(centimes / 100)).replace(/\B(?=(\d{3})+$)/g, marks[0])
    const decimals =
      centimes % 100 > 0 || showsZeroCentimes ? marks[1] + String(centimes % 100).padStart(2, '0') : ''
    const typed = around.replace(
      '#',
      (whole + decimals).replace(/\d/g, (digit) => digits[digit]),
    )
    const isInDoubt = /^\d+[.,]\d{3}$/.test(whole + decimals)
    expect(readAmount(typed)).toBe(isInDoubt ? null : centimes)
  })
  fc.assert(exact, { seed: 6, numRuns: 3000 })
})

test('whatever is read keeps the digits that were typed', () => {
  const significant = (text: string) => text.replace(/\D/g, '').replace(/^0+|0+$/g, '')
  const noise = fc.string({ unit: fc.constantFrom(...'1230.,- eDH'.split('')), maxLength: 7 })
  const faithful = fc.property(noise, (typed) => {
    const number = readNumber(typed)
    expect(number === null || significant(number.toFixed(7)) === significant(typed)).toBe(true)
  })
  fc.assert(faithful, { seed: 6, numRuns: 3000 })
})
