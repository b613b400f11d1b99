import { expect, test } from 'vitest'
import { loginPath } from './paths'
import { returnPath, storefrontPath } from './storefront-path'

test.each(['/', '/allbrand?page=2', '/products?from=9.90', '/products/66ddd5b073e0e35815da7b44#reviews'])(
  '%s is shown',
  (path) => expect(storefrontPath(path)).toBe(path),
)

test.each([
  null,
  '',
  'products',
  'https://elsewhere.test/products',
  '//elsewhere.test/products',
  '/\\elsewhere.test/products',
  '/\t/elsewhere.test/products',
  '/.//elsewhere/products',
  'javascript:void 0',
  '/admin',
  '/ADMIN/allorders',
  '/products/../admin',
  '/%61dmin',
  '/office.html',
  '/preview?path=/',
  '/api/v1/orders',
  '/products/photo.jpg',
  '/%',
  '//',
])('%j leads to the home page', (path) => expect(storefrontPath(path)).toBe('/'))

test('logging in leads back to the whole address, and never to another site', () => {
  const roundTrip = (path: string) => returnPath(loginPath(path).replace('/login', ''))
  expect(roundTrip('/products?keyword=th%C3%A9&page=2#top')).toBe('/products?keyword=th%C3%A9&page=2#top')
  expect(roundTrip('//elsewhere.test')).toBe('/')
})
