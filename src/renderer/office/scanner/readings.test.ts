import { expect, test } from 'vitest'
import { answersTo } from '@shared/barcodes'
import { readingsOf, scannedDigits } from './readings'

/** `KeyH` is pressed plain, and `^KeyH` with Shift. */
const pressed = (codes: string, typed: string[]) =>
  codes.split(' ').map((code, index) => ({
    code: code.replace('^', ''),
    shiftKey: code.startsWith('^'),
    key: typed[index] ?? '',
  }))

const byUsScanner = '^KeyA ^KeyM Minus Digit1 Digit6'
const byFrenchScanner = '^KeyQ ^Semicolon Digit6 ^Digit1 ^Digit6'

test.each([
  ['a US scanner on QWERTY', byUsScanner, 'A M - 1 6'],
  ['a US scanner on AZERTY', byUsScanner, 'Q ? ) & -'],
  ['a US scanner on AZERTY with Caps Lock', byUsScanner, 'q , ° 1 6'],
  ['a US scanner on Arabic', byUsScanner, 'ِ ’ - ١ ٦'],
  ['a French scanner on AZERTY', byFrenchScanner, 'A M - 1 6'],
  ['a French scanner on AZERTY with Caps Lock', byFrenchScanner, 'a m 6 & -'],
  ['a French scanner on Arabic', byFrenchScanner, 'َ : 6 ! ^'],
  ['the keypad without Num Lock', '^KeyA ^KeyM NumpadSubtract Numpad1 Numpad6', 'Q ? - End ArrowRight'],
])('%s is understood', (_, codes, typed) => {
  expect(readingsOf('', pressed(codes, typed.split(' ')))[0]).toBe('AM-16')
})

test('text without its keys is read too, and a form keeps what is no barcode', () => {
  expect(readingsOf('-&&&é"\'(-è_ç(', [])[0]).toBe('6111234567895')
  expect(readingsOf(' ١٠٤٢ ', [])[0]).toBe('1042')
  expect(['-&&&é"\'(-è_ç(', 'thé-1', '6111234567895'].map(scannedDigits)).toEqual([
    '6111234567895',
    'thé-1',
    '6111234567895',
  ])
})

test('a barcode answers with or without its leading zero, and a SKU only as it is', () => {
  const kettle = { barcode: '0036000291452', sku: '0042' }
  expect(['036000291452', '0042', '42', '36000291452'].map((code) => answersTo(kettle, code))).toEqual([
    true,
    true,
    false,
    false,
  ])
})
