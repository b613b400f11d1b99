import { expect, test } from 'vitest'
import { loginPath } from '../paths'
import { returnPath } from './return-path'

const roundTrip = (path: string) => returnPath(loginPath(path).replace('/login', ''))

test('a page of the storefront comes back whole', () => {
  expect(roundTrip('/products?keyword=th%C3%A9&page=2#top')).toBe('/products?keyword=th%C3%A9&page=2#top')
})

test.each([
  '',
  'cart',
  'https://other.test/',
  '//other.test',
  '/\\other.test',
  '/.//other.test',
  '//',
  '/admin',
])('"%s" leads home', (path) => expect(roundTrip(path)).toBe('/'))
