import { expect, test } from 'vitest'
import { fitOnScreen, frameOffset } from './fit-on-screen'

const laptop = { x: 0, y: 25, width: 1366, height: 743 }

test('a window that fits stays where it was', () => {
  const bounds = { x: 100, y: 60, width: 1000, height: 700 }
  expect(fitOnScreen(bounds, laptop)).toEqual(bounds)
})

test('a window from a larger screen that has been unplugged comes back whole', () => {
  const bounds = { x: -2400, y: -300, width: 1200, height: 1300 }
  expect(fitOnScreen(bounds, laptop)).toEqual({ x: 0, y: 25, width: 1200, height: 743 })
})

test.each([
  ['a title bar', { x: 101, y: 122 }, { x: 1, y: 22 }],
  ['another place', { x: 0, y: 0 }, { x: 0, y: 0 }],
  ['a tile', { x: 101, y: 122, width: 800 }, { x: 0, y: 0 }],
])("the frame's offset, given %s", (_case, placed, offset) => {
  const asked = { x: 100, y: 100, width: 1000, height: 700 }
  expect(frameOffset(asked, { ...asked, ...placed })).toEqual(offset)
})
