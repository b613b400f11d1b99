import { expect, test } from 'vitest'
import { familyOf } from './color-family'

test.each([
  ['#2b2f36', 'black'],
  ['#c4c9d1', 'silver'],
  ['#39445a', 'navy'],
  ['#8c2f39', 'red'],
  ['#e0708f', 'pink'],
  ['#e9dfc9', 'beige'],
  ['#c4622d', 'orange'],
  ['#d2a246', 'gold'],
  ['#2e7d5b', 'green'],
  ['#24569B', 'blue'],
  ['#9a6fd0', 'purple'],
])('%s is %s', (hex, name) => {
  expect(familyOf(hex)).toBe(name)
})
