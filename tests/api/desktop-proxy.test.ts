import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pipeline, Readable } from 'node:stream'
import { createGzip } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { ShopConnection } from '../../src/main/proxy/shop-connection'
import { recordingServer } from '../desktop/mock-servers'
import { scratchFolder } from '../support/served-shop'
import { eventually } from './fixtures'

const megabyte = Buffer.alloc(1024 * 1024, 'a')

function* endless() {
  for (;;) yield megabyte
}

/** The desktop's way to a mock server, which answers by the last part of the path. */
async function connectionTo(answers) {
  const server = await recordingServer((request, response) =>
    answers[request.url.split('/').at(-1)](response, request),
  )
  onTestFinished(() => server[Symbol.asyncDispose]())
  const connection = new ShopConnection(async () => server.url, { read: async () => 'secret' })
  return { connection, requests: server.requests }
}

const pour = (status: number, type: string) => (response) =>
  pipeline(Readable.from(endless()), response.writeHead(status, { 'content-type': type }), () => {})

test('an endless answer, picture or event is cut off', async () => {
  const { connection, requests } = await connectionTo({
    products: pour(200, 'application/json'),
    zipped(response) {
      response.writeHead(200, { 'content-encoding': 'gzip' })
      pipeline(Readable.from(endless()), createGzip({ level: 1 }), response, () => {})
    },
    'a.jpeg': pour(200, 'image/jpeg'),
    refusal: pour(500, 'application/json'),
    events(response) {
      response.write('data: ')
      pipeline(Readable.from(endless()), response, () => {})
    },
  })
  const tooLarge = { ok: false, code: 'answer-too-large' }
  expect(await connection.asVisitor({ method: 'GET', path: '/products' })).toMatchObject(tooLarge)
  expect(await connection.asStaff({ method: 'GET', path: '/zipped' })).toMatchObject(tooLarge)
  expect(await connection.download('/refusal', 'never written')).toMatchObject(tooLarge)
  await expect(connection.picture('/products/a.jpeg')).rejects.toThrow(/maxContentLength/)

  const stop = new AbortController()
  const heard = []
  await connection.followEvents((event) => {
    heard.push(event)
    stop.abort()
  }, stop.signal)
  expect(heard).toEqual([{ type: 'offline' }])
  await eventually(() => requests.filter(({ socket }) => !socket.destroyed)).toEqual([])
})

test('a download replaces a file only once it is whole', async () => {
  const { connection, requests } = await connectionTo({
    whole: (response) => response.end('new'),
    refused: (response) => response.writeHead(403).end('{"code":"forbidden"}'),
    broken: (response) => response.write('half', () => response.destroy()),
    slow: (response) => response.write('half'),
  })
  const folder = scratchFolder()
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const file = join(folder, 'orders.csv')
  writeFileSync(file, 'old')

  const cancellation = new AbortController()
  const cancelOnArrival = { signal: cancellation.signal, onBytes: () => cancellation.abort() }
  expect(await connection.download('/slow', file, cancelOnArrival)).toMatchObject({ code: 'cancelled' })
  expect(await connection.download('/refused', file)).toMatchObject({
    status: 403,
    body: { code: 'forbidden' },
  })
  expect(await connection.download('/broken', file)).toMatchObject({ code: 'network' })
  expect(await connection.download('/../whole', file)).toMatchObject({ code: 'blocked' })
  expect(await connection.download('/whole', join(folder, 'gone', 'a.csv'))).toMatchObject({
    code: 'not-saved',
  })
  expect(readFileSync(file, 'utf8')).toBe('old')

  expect(await connection.download('/whole', file)).toMatchObject({ status: 200 })
  expect(readFileSync(file, 'utf8')).toBe('new')
  expect(readdirSync(folder)).toEqual(['orders.csv'])
  expect(requests.at(-1).headers.authorization).toBe('Bearer secret')
})
