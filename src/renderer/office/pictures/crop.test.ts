import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { dragged, moved, outputSize, resized, turn, turnedSize, wholeCrop, zoomed } from './crop'
import { onPicture, onStage, viewOf } from './crop-view'

const bounds = { width: 1600, height: 1200, minSide: 300 }
const area = { x: 100, y: 200, width: 800, height: 600 }

function expectAllowed({ x, y, width, height }) {
  const room = [x, y, bounds.width - x - width, bounds.height - y - height, width - 300, height - 300]
  expect(Math.min(...room)).toBeGreaterThan(-1e-4)
}

describe('turning', () => {
  test('keeps the frame around the same part of the picture', () => {
    expect(turn({ quarterTurns: 0, area }, bounds, 'right')).toEqual({
      quarterTurns: 1,
      area: { x: 400, y: 100, width: 600, height: 800 },
    })
  })

  test('left undoes right, and four turns come back to the start', () => {
    let crop = { quarterTurns: 0, area }
    for (let turns = 0; turns < 4; turns += 1) {
      const next = turn(crop, bounds, 'right')
      expect(turn(next, bounds, 'left')).toEqual(crop)
      crop = next
    }
    expect(crop).toEqual({ quarterTurns: 0, area })
  })

  test('a whole picture stays whole', () => {
    expect(turn(wholeCrop(bounds), bounds, 'left').area).toEqual({ x: 0, y: 0, ...turnedSize(bounds, 3) })
  })
})

describe('the frame', () => {
  test('stops at the edge when nudged', () => {
    expect(moved(area, -500, 5000, bounds)).toEqual({ ...area, x: 0, y: 600 })
  })

  test('slides along the edge that it is dragged against', () => {
    expect(dragged(area, { ...area, x: -300, y: 250 }, bounds, true)).toEqual({ ...area, x: 0, y: 250 })
  })

  test('keeps its shape and its fixed corner when a corner is dragged out of the picture', () => {
    const end = dragged(area, { ...area, width: 2400, height: 1800 }, bounds, true)
    expect(end).toMatchObject({
      x: 100,
      y: 200,
      height: expect.closeTo(1000),
      width: expect.closeTo(4000 / 3),
    })
  })

  test('takes a new shape around its centre', () => {
    expect(resized(area, 600, 1, bounds)).toEqual({ x: 200, y: 200, width: 600, height: 600 })
  })

  test('zooms no closer than the smallest side, and no further than the picture', () => {
    expect(zoomed(area, 50, bounds)).toEqual({ x: 300, y: 350, width: 400, height: 300 })
    expect(zoomed(area, 0.01, bounds)).toEqual({ x: 0, y: 0, width: 1600, height: 1200 })
  })

  test('stays allowed whatever is done to it', () => {
    const pixels = fc.integer({ min: -3000, max: 3000 })
    const step = fc.record({
      to: fc.record({ x: pixels, y: pixels, width: fc.nat(3000), height: fc.nat(3000) }),
      keepsShape: fc.boolean(),
      factor: fc.double({ min: 0.1, max: 10, noNaN: true }),
    })
    fc.assert(
      fc.property(fc.array(step), (steps) => {
        let current = area
        for (const { to, keepsShape, factor } of steps) {
          current = dragged(current, to, bounds, keepsShape)
          expectAllowed(current)
          current = zoomed(current, factor, bounds)
          expectAllowed(current)
        }
      }),
    )
  })
})

test.each([
  [4000, 3000, 800, 600],
  [3000, 4000, 800, 1067],
  [300, 400, 300, 400],
  [299.9999, 300, 300, 300],
])('an area of %d by %d is saved at %d by %d', (width, height, savedWidth, savedHeight) => {
  expect(outputSize({ width, height }, 800)).toEqual({ width: savedWidth, height: savedHeight })
})

describe('the stage', () => {
  const stage = { width: 640, height: 340 }

  test('centres a whole picture', () => {
    expect(viewOf(wholeCrop(bounds).area, bounds, stage)).toEqual({ scale: 0.25, left: 120, top: 20 })
  })

  test('closes in on a small frame and keeps it in sight', () => {
    const corner = { x: 1300, y: 900, width: 300, height: 300 }
    const view = viewOf(corner, bounds, stage)
    const frame = onStage(corner, view)
    expect(frame).toEqual({ x: 440, y: 140, width: 180, height: 180 })
    expect(onPicture(frame, view)).toEqual(corner)
  })
})
