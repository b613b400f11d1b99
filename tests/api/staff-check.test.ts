import { expect, test } from 'vitest'
import { ShopConnection } from '../../src/main/proxy/shop-connection'
import { recordingServer } from '../desktop/mock-servers'

test.for([
  [401, 'wrong'],
  [429, 'tooMany'],
  [503, 'unreachable'],
] as const)('the kiosk takes a %i to its password for %s', async ([status, check]) => {
  await using server = await recordingServer((_request, response) => response.writeHead(status).end())
  const connection = new ShopConnection(async () => server.url, undefined)
  expect(await connection.checkStaff('owner@shop.test', 'a password')).toBe(check)
})
