import fc from 'fast-check'
import { expect, test } from 'vitest'
import { guessOf, readingsOf } from '@renderer/office/photos/batch/file-names'
import { matchName } from '@renderer/office/photos/batch/matching'
import { networkOf } from '@server/rate-limits/network'
import { possibleDays } from '@server/sheets/read-days'
import { readCellCentimes } from '@server/sheets/read-numbers'
import { isDay } from '@shared/calendar'
import { readAmount } from '@shared/money'
import { decimalMarks, readCount, readNumber } from '@shared/numbers'
import { normalisePhone } from '@shared/phone'
import { fold, toLatinDigits, wordsOf } from '@shared/text'
import { fuzzing, fuzzTest } from '../../support/fuzz'
import { anyText, dayText, madeOf, numberText } from './inputs'

const mark = fc.constantFrom(undefined, ...decimalMarks)
const significant = (text: string) => text.replace(/\D/g, '').replace(/^0+|0+$/g, '')

test('a number is read as a finite one with the digits that were typed, or not at all', fuzzTest, () => {
  const holds = fc.property(fc.oneof(numberText, anyText), mark, (typed, chosen) => {
    const number = readNumber(typed, chosen)
    if (number === null) return
    expect(Number.isFinite(number)).toBe(true)
    const digits = significant(toLatinDigits(typed))
    const read = significant(number.toExponential().split('e')[0])
    expect(digits.length > 15 || read === digits).toBe(true)
  })
  fc.assert(holds, fuzzing(3000))
})

test('counts and amounts are exact whole numbers from zero', fuzzTest, () => {
  const holds = fc.property(numberText, (typed) => {
    for (const whole of [readCount(typed), readAmount(typed)]) {
      expect(whole === null || (Number.isSafeInteger(whole) && whole >= 0)).toBe(true)
    }
  })
  fc.assert(holds, fuzzing(3000))
})

test("a cell's amount is whole centimes, or the reason is given", fuzzTest, () => {
  const cell = fc.oneof(numberText, anyText, fc.double({ noNaN: true, noDefaultInfinity: true }))
  const holds = fc.property(cell, mark, mark, (value, seen, chosen) => {
    const failures = []
    const remarks = { fail: (code) => void failures.push(code), warn: () => undefined }
    const centimes = readCellCentimes(value, { seen, chosen }, remarks)
    expect(centimes === undefined ? failures.length === 1 : Number.isInteger(centimes)).toBe(true)
  })
  fc.assert(holds, fuzzing(3000))
})

test('days, phones, addresses and search words come out well formed', fuzzTest, () => {
  const phone = madeOf(['+212', '00', '0', '6', '12345678', '٠٦', ' ', '-', '(', ')'])
  const address = madeOf(['[', ']', ':', '::', '.', 'ffff', '1', '256', '192.0.2.1', '%', 'eth0'])
  const holds = fc.property(fc.oneof(dayText, phone, address, anyText), (text) => {
    expect(possibleDays(text).every(isDay)).toBe(true)
    expect(normalisePhone(text) ?? '0612345678').toMatch(/^0[567]\d{8}$/)
    expect(networkOf(text)).not.toBe('')
    expect(fold(fold(text))).toBe(fold(text))
  })
  fc.assert(holds, fuzzing(3000))
})

const pathPieces = [
  ...'/_- .()12٣'.split(''),
  'KT',
  '104',
  'front',
  'arrière',
  'IMG_0042',
  '.jpg',
  '..',
  'عطر',
]

test("what is read from a photo's path is in that path, with a place from 0 to 99", fuzzTest, () => {
  const holds = fc.property(fc.oneof(madeOf(pathPieces, 10), anyText), (path) => {
    const readings = readingsOf(path)
    for (const { name, position = 1 } of [...readings, guessOf(path)]) {
      expect(toLatinDigits(path)).toContain(toLatinDigits(name))
      expect(name).not.toContain('/')
      expect(Number.isInteger(position) && position >= 0 && position < 100).toBe(true)
    }
    expect(readings.filter(({ name }) => wordsOf(name) === '')).toEqual([])
  })
  fc.assert(holds, fuzzing(3000))
})

test('a photo named by a SKU is never given for sure to another product', fuzzTest, () => {
  const sku = madeOf(['KT', 'A', '-', '_', ' ', '.', '1', '10', '104', 'top'], 5).filter((code) =>
    /^[A-Z]/.test(code),
  )
  const skus = fc.uniqueArray(sku, { minLength: 2, maxLength: 6, selector: fold })
  const holds = fc.property(skus, fc.constantFrom('.jpg', '.JPEG', '.heic'), (codes, extension) => {
    const products = codes.map((code) => ({ id: code, title: 'Tagine', sku: code.trim(), barcode: null }))
    const { productIds, isSure } = matchName(readingsOf(codes[0] + extension), products)
    expect(productIds).toContain(codes[0])
    expect(!isSure || productIds.length === 1).toBe(true)
  })
  fc.assert(holds, fuzzing(1000))
})
