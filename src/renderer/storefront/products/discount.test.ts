import { expect, test } from 'vitest'
import { oldPriceOf, percentOff } from './discount'

test.each([
  [100_00, 200_00, 200_00, 50],
  [100_01, 200_00, 200_00, 49],
  [71_00, 100_00, 100_00, 29],
  [100_00, 100_00, null, 0],
  [100_00, 80_00, null, 0],
  [100_00, 0, null, 0],
  [100_00, null, null, 0],
])('%i centimes that were %s', (priceCentimes, compareAtCentimes, oldPrice, percent) => {
  expect(oldPriceOf({ priceCentimes, compareAtCentimes })).toBe(oldPrice)
  expect(percentOff({ priceCentimes, compareAtCentimes })).toBe(percent)
})
