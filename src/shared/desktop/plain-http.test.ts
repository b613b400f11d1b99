import { expect, test } from 'vitest'
import { isReadableOnTheWay } from './plain-http'

test('only plain HTTP to another machine is worth a warning', () => {
  const exposed = ['http://shop.test', 'http://192.168.1.20:8000', 'http://127.0.0.1.shop.test']
  const safe = ['https://shop.test', 'http://localhost:8000', 'http://127.0.0.1:8000', 'http://[::1]:8000']
  expect([...exposed, ...safe].filter(isReadableOnTheWay)).toEqual(exposed)
})
