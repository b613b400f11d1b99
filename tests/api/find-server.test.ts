import { once } from 'node:events'
import { createServer } from 'node:https'
import selfSigned from 'smtp-server/lib/tls-options'
import { expect, test } from 'vitest'
import { findServer } from '../../src/main/shops/find-server'
import { recordingServer } from '../desktop/mock-servers'
import { singularStandIn } from '../support/singular-stand-in'

test('an existing server is found from an address as typed, with GETs alone', async () => {
  await using server = await singularStandIn()
  expect(await findServer(`${server.url.replace('http://', '')}/api/v1/`)).toEqual({
    ok: true,
    server: { url: server.url, dialect: 'singular' },
  })
  expect(server.requests.map(({ method }) => method)).toEqual(['GET', 'GET'])
})

const emptyList = JSON.stringify({ results: 0, paginationResult: {}, data: [] })

test.each([
  [
    'plural',
    ({ url }, response) =>
      url.includes('/brands?') ? response.end(emptyList) : response.writeHead(400).end('{}'),
  ],
  ['not-a-shop', (_request, response) => response.end('<h1>Welcome</h1>')],
  ['error-page', (_request, response) => response.writeHead(502).end('<h1>Bad gateway</h1>')],
])('%s is told apart', async (code, answer) => {
  await using server = await recordingServer(answer)
  expect(await findServer(server.url)).toMatchObject({ ok: false, code })
})

test('a server that never answers is a time-out', async () => {
  await using server = await recordingServer(() => undefined)
  expect(await findServer(server.url, { timeoutMs: 50 })).toMatchObject({ ok: false, code: 'timeout' })
})

test('a bad certificate is named, and is no reason to try plain HTTP', async () => {
  await using server = createServer(selfSigned())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  expect(await findServer(`127.0.0.1:${server.address().port}`)).toMatchObject({ code: 'bad-certificate' })
})
