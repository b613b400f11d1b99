import { expect, test } from 'vitest'
import { readDay, writeDay } from './typed-day'

test.each(['01/02/2027', ' 1/2/2027 ', '1.2.2027', '01-02-2027', '2027-02-01', '٠١/٠٢/٢٠٢٧'])(
  '%s is the first of February',
  (typed) => expect(readDay(typed)).toBe('2027-02-01'),
)

test.each(['', '29/02/2027', '12/31/2027', '1/2/27', 'tomorrow'])('"%s" is no day', (typed) =>
  expect(readDay(typed)).toBeNull(),
)

test('a day is written day first', () => expect(writeDay('2026-12-31')).toBe('31/12/2026'))
