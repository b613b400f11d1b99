import { expect, test } from 'vitest'
import { pageNumbers } from './page-numbers'

test.each([
  [1, 2, [1, 2]],
  [1, 5, [1, 2, 3, 4, 5]],
  [1, 9, [1, 2, 'gap', 8, 9]],
  [5, 9, [1, 2, 3, 4, 5, 6, 7, 8, 9]],
  [50, 12_500, [1, 2, 'gap', 49, 50, 51, 'gap', 12_499, 12_500]],
  [9, 9, [1, 2, 'gap', 8, 9]],
  [40, 3, [1, 2, 3]],
])('page %i of %i', (current, count, expected) => {
  expect(pageNumbers(current, count)).toEqual(expected)
})
