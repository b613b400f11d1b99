import { expect, test } from 'vitest'
import { fitOnScreen } from './fit-on-screen'

const laptop = { x: 0, y: 25, width: 1366, height: 743 }

test('a window that fits stays where it was', () => {
  const bounds = { x: 100, y: 60, width: 1000, height: 700 }
  expect(fitOnScreen(bounds, laptop)).toEqual(bounds)
})

test('a window from a larger screen that has been unplugged comes back whole', () => {
  const bounds = { x: -2400, y: -300, width: 1200, height: 1300 }
  expect(fitOnScreen(bounds, laptop)).toEqual({ x: 0, y: 25, width: 1200, height: 743 })
})
