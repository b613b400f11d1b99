import { expect, test } from 'vitest'
import { originsFor } from './server-address'

test.each([
  ['shop.test', ['https://shop.test']],
  ['http://shop.test', ['http://shop.test']],
  ['10.shop.test', ['https://10.shop.test']],
  ['192.168.1.20:8000', ['https://192.168.1.20:8000', 'http://192.168.1.20:8000']],
  ['  Shop.Test/admin/allorders?status=new ', ['https://shop.test']],
  ['localhost:8000', ['https://localhost:8000', 'http://localhost:8000']],
  ['\u200f127.0.0.1:8000/\u200e', ['https://127.0.0.1:8000', 'http://127.0.0.1:8000']],
  ['HTTPS://shop.test/api/v1/', ['https://shop.test']],
  ['http://[::1]:8000', ['http://[::1]:8000']],
])('%j is understood', (typed, origins) => {
  expect(originsFor(typed)).toEqual(origins)
})

test.each(['', 'my shop', 'ftp://shop.test', 'file:///tmp', 'owner@shop.test', 'shop.test:port', 'http://'])(
  '%j is no address',
  (typed) => {
    expect(originsFor(typed)).toEqual([])
  },
)
