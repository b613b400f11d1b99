import { expect, test } from 'vitest'
import { colorNameIn, palette } from './colors'

test.each([
  ['#2b2f36', 'Black'],
  ['#c4c9d1', 'Silver'],
  ['#39445a', 'Navy'],
  ['#8c2f39', 'Red'],
  ['#e0708f', 'Pink'],
  ['#e9dfc9', 'Beige'],
  ['#c4622d', 'Orange'],
  ['#d2a246', 'Gold'],
  ['#2e7d5b', 'Green'],
  ['#24569B', 'Blue'],
  ['#9a6fd0', 'Purple'],
])('%s is %s', (hex, name) => {
  expect(colorNameIn('en', hex)).toBe(name)
})

test('each colour of the palette has a name of its own, and other text stays', () => {
  expect(new Set(palette.map((hex) => colorNameIn('ar', hex))).size).toBe(palette.length)
  expect(colorNameIn('fr', 'Safran')).toBe('Safran')
})
