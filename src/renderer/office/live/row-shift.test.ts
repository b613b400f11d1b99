import { expect, test } from 'vitest'
import { readingOf, shiftBetween } from './row-shift'

/** A letter is a row, and a dot is a row that has not been read. */
const reading = (rows: string) =>
  readingOf(
    rows.length,
    rows.split('').flatMap((id, index): [number, { id: string }][] => (id === '.' ? [] : [[index, { id }]])),
  )

const shift = (before: string, after: string, isNews = true) =>
  shiftBetween(reading(before), reading(after), { isNews, isNewestFirst: true })

test.each([
  ['a row arrives above', 'abcd', 'Xabcd', 2, 3, 'X', ''],
  ['a row arrives below', 'abcd', 'abcdX', 2, 2, 'X', ''],
  ['a row leaves above', 'abcd', 'bcd', 2, 1, '', 'a'],
  ['the row itself leaves', 'abcde', 'abde', 2, 2, '', 'c'],
  ['one leaves as another arrives', 'abcde', 'Xabcd', 1, 2, 'X', 'e'],
  ['the only row gets company', 'a', 'Xa', 0, 1, 'X', ''],
  ['the row is sorted elsewhere', 'abcde', 'acdeb', 1, 4, '', ''],
  ['rows are pushed over the ends of pages', 'abc...ghi..', 'Xab...fgh...', 8, 9, 'X', ''],
  ['more arrive than are read', 'abc.....', 'UVW...........', 1, 7, 'UVW', ''],
])('%s', (_name, before, after, index, indexNow, arrived, left) => {
  const found = shift(before, after)
  expect([found.indexNow(index), found.arrived.join(''), found.left.join('')]).toEqual([
    indexNow,
    arrived,
    left,
  ])
})

test('after sending a row elsewhere, one stays among its old neighbours', () => {
  expect(shift('abcdef', 'abdefc', false).indexNow(2)).toBe(2)
})

test('a record that two pages both hold is shown once', () => {
  expect([...reading('abbc').rows.keys()]).toEqual([0, 1, 3])
})
