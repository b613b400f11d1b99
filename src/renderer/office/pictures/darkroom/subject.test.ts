import sharp from 'sharp'
import { expect, test } from 'vitest'
import { findSubject } from './subject'

const [width, height] = [160, 120]
const box = (fill: string) => `<rect x="90" y="20" width="40" height="60" fill="${fill}"/>`
const wall = (fill: string) => `<rect width="100%" height="100%" fill="${fill}"/>`
const vignette = `<radialGradient id="v"><stop stop-color="#fff"/><stop offset="1" stop-color="#aaa"/></radialGradient>`
const checks = `<pattern id="c" width="6" height="6" patternUnits="userSpaceOnUse"><rect width="3" height="3"/></pattern>`

async function subjectIn(shapes: string) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`
  const data = new Uint8ClampedArray(await sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer())
  return findSubject({ data, width, height })
}

test.each([
  ['on white', wall('#fff') + box('#a33')],
  ['on black', wall('#111') + box('#ccc')],
  ['white on off-white', wall('#f2f2f2') + box('#fff')],
  ['in uneven light', vignette + wall('url(#v)') + box('#357')],
  ['beside dust', wall('#fff') + box('#a33') + '<rect x="10" y="100" width="1" height="1"/>'],
  [
    "above a table's edge",
    wall('#fff') + '<rect y="100" width="100%" height="20" fill="#b98"/>' + box('#a33'),
  ],
  [
    'in two parts',
    wall('#fff') +
      '<rect x="90" y="20" width="12" height="12"/><rect x="110" y="50" width="20" height="30"/>',
  ],
])('a subject is found %s', async (_, shapes) => {
  expect(await subjectIn(shapes)).toEqual({ x: 89.5, y: 19.5, width: 40.5, height: 60.5 })
})

test('an empty or busy photo has none', async () => {
  expect(await subjectIn(vignette + wall('url(#v)'))).toBeNull()
  expect(await subjectIn(checks + wall('#fff') + wall('url(#c)') + box('#a33'))).toBeNull()
})
