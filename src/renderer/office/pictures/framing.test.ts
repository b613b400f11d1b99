import fc from 'fast-check'
import { expect, test } from 'vitest'
import { aspects, layoutOf, shapes, turnedSize } from './crop'
import { firstCrop, framed } from './framing'

const photo = { width: 4000, height: 3000 }

test('the first crop centres the subject in a square, with an even margin', () => {
  const { area, isFitted } = firstCrop(
    { ...photo, subject: { x: 2200, y: 500, width: 600, height: 1000 } },
    300,
  )
  expect([area, isFitted]).toEqual([{ x: 1900, y: 400, width: 1200, height: 1200 }, false])
})

test('a long subject is set on white, and a photo without one is cut in the middle', () => {
  const long = firstCrop({ ...photo, subject: { x: 400, y: 1300, width: 3200, height: 400 } }, 300)
  expect(layoutOf(long, 800)).toMatchObject({
    size: { width: 800, height: 800 },
    place: { x: 0, width: 800 },
  })
  expect(long.area).toMatchObject({ x: 80, width: 3840 })
  expect(firstCrop({ ...photo, subject: null }, 300).area).toEqual({
    x: 500,
    y: 0,
    width: 3000,
    height: 3000,
  })
})

test('every preset gives its shape, 300 to 800 px wide, from inside the photo', () => {
  const side = fc.integer({ min: 300, max: 6000 })
  const share = fc.integer({ min: 1, max: 99 }).map((percent) => percent / 100)
  const scene = fc
    .tuple(side, side, fc.option(fc.tuple(share, share, share, share)))
    .map(([width, height, shares]) => {
      if (!shares) return { width, height, subject: null }
      const [x, y] = [shares[0] * width, shares[1] * height]
      return {
        width,
        height,
        subject: { x, y, width: shares[2] * (width - x), height: shares[3] * (height - y) },
      }
    })
  const preset = fc.record({ shape: fc.constantFrom(...shapes), isFitted: fc.boolean() })

  const holds = fc.property(scene, preset, fc.nat(3), (picture, chosen, turns) => {
    const crop = framed(picture, chosen, 300, turns)
    const { x, y, width, height } = crop.area
    const turned = turnedSize(picture, turns)
    expect(Math.min(x, y, turned.width - x - width, turned.height - y - height)).toBeGreaterThan(-1e-6)

    const { size } = layoutOf(crop, 800)
    expect(size.width).toBeGreaterThanOrEqual(300)
    expect(size.width).toBeLessThanOrEqual(800)
    const aspect = aspects[chosen.shape]
    if (aspect) expect(size.width / size.height).toBeCloseTo(aspect, 1)
  })
  fc.assert(holds, { seed: 1, numRuns: 500 })
})
