import { expect, test } from 'vitest'
import { isPublicRead, startsSession, staysInApi } from './api-paths'

test.each([
  '/products',
  '/products/',
  '/openapi.json',
  `/products/${encodeURIComponent("l'été (1)")}`,
  '/products?keyword=../..//x&category[in][]=1',
])('%s stays within the API', (path) => {
  expect(staysInApi(path)).toBe(true)
})

test.each([
  '',
  'products',
  '//elsewhere.test/x',
  'http://elsewhere.test/x',
  '@elsewhere.test/x',
  '/..',
  '/../../admin',
  '/products/./x',
  '/%2e%2E/x',
  '/.%2e/x',
  '/..%2fadmin',
  '/..%5Cadmin',
  '/..\\admin',
  '/.\t./admin',
  '/..;/admin',
  '/..#',
])('%j does not', (path) => {
  expect(staysInApi(path)).toBe(false)
})

test('the preview may read the catalogue and nothing else', () => {
  const mayGet = (path: string) => isPublicRead({ method: 'GET', path })
  const open = [
    '/meta',
    '/storefront',
    '/storefront/legal',
    '/products?limit=8',
    '/products/1',
    '/products/1/reviews',
    '/brand',
    '/categories/1',
  ]
  const closed = [
    '/orders',
    '/settings',
    '/coupon',
    '/users/getMe',
    '/activity',
    '/products/1/stock',
    '/orders?/products',
  ]
  expect(open.filter(mayGet)).toEqual(open)
  expect(closed.filter(mayGet)).toEqual([])
  expect(isPublicRead({ method: 'DELETE', path: '/products/1' })).toBe(false)
  expect(isPublicRead({ method: 'GET', path: '/products', json: {} })).toBe(false)
})

test("only the office's own sign-ins replace its session", () => {
  const own = ['/auth/login', '/AUTH/Login/', '/setup?x', '/users/changemypassword']
  expect(own.filter(startsSession)).toEqual(own)
  expect(['/auth/signup', '/auth/resetPassword', '/users'].filter(startsSession)).toEqual([])
})
