import fc from 'fast-check'
import { expect, test } from 'vitest'
import { scrollScale, scrollTopToShow, tallestBodyPx } from './scroll-scale'

const rowHeight = 44
const height = 520

test('a list that fits in an element scrolls pixel for pixel', () => {
  const scale = scrollScale(100_000 * rowHeight, height)
  expect(scale.bodyHeight).toBe(4_400_000)
  expect(scale.toListOffset(123_456)).toBe(123_456)
})

test('the scrollbar of a taller list still ends at its last row', () => {
  const listHeight = 1_000_000 * rowHeight
  const scale = scrollScale(listHeight, height)
  expect(scale.bodyHeight).toBe(tallestBodyPx)
  expect(scale.toListOffset(0)).toBe(0)
  expect(scale.toListOffset(tallestBodyPx - height)).toBeCloseTo(listHeight - height)
  expect(scale.toListOffset(tallestBodyPx - height - 0.5)).toBeCloseTo(listHeight - height)
})

test('any row of any list can be brought wholly into view from anywhere', () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true })
  fc.assert(
    fc.property(fc.integer({ min: 20, max: 5_000_000 }), share, share, (count, rowShare, scrollShare) => {
      const scale = scrollScale(count * rowHeight, height)
      const start = Math.round(rowShare * (count - 1)) * rowHeight
      const scrollTop = Math.round(scrollShare * (scale.bodyHeight - height))

      const shownFrom = scale.toListOffset(
        scrollTopToShow({ start, end: start + rowHeight }, { scrollTop, height }, scale),
      )
      expect(Math.floor(shownFrom)).toBeLessThanOrEqual(start)
      expect(Math.ceil(shownFrom + height)).toBeGreaterThanOrEqual(start + rowHeight)
    }),
  )
})
