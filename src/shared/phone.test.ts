import { expect, test } from 'vitest'
import { normalisePhone } from './phone'

test.each([
  '0612345678',
  '06 12 34 56 78',
  '06.12.34.56.78',
  '+212 6 12 34 56 78',
  '+212 (0)6-12-34-56-78',
  '00212612345678',
  '212612345678',
  '٠٦١٢٣٤٥٦٧٨',
  '\u202a+212 612-345678\u202c',
])('%j is 0612345678', (typed) => {
  expect(normalisePhone(typed)).toBe('0612345678')
})

test.each(['061234567', '06123456789', '0812345678', '+33612345678', '06l2345678', ''])(
  '%j is no Moroccan number',
  (typed) => {
    expect(normalisePhone(typed)).toBeNull()
  },
)
