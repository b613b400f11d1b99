import { X509Certificate } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:https'
import { connect } from 'node:net'
import { join } from 'node:path'
import { generate } from 'selfsigned'
import { expect, onTestFinished, test } from 'vitest'
import { ShopConnection } from '../../src/main/proxy/shop-connection'
import { keptIdentity } from '../../src/main/sharing/certificate'
import { TlsDoor } from '../../src/main/sharing/tls-door'
import { findServer } from '../../src/main/shops/find-server'
import { mayBeShared } from '../../src/main/shops/shared-certificate'
import { recordingServer } from '../desktop/mock-servers'
import { freePort, takePort } from '../support/ports'
import { eventually, formOf, pictureOf, startShop } from './fixtures'

const getMe = { method: 'GET', path: '/users/getMe' } as const

async function sharedShop() {
  const shop = await startShop()
  const arrivals = []
  const door = new TlsDoor((socket) => {
    arrivals.push(socket)
    shop.accept(socket)
  })
  onTestFinished(() => door.close())
  const port = await freePort()
  const doorway = { host: '127.0.0.1', port, certificateFile: join(shop.dataDir, 'sharing', 'own.pem') }
  const { fingerprint } = await door.open(doorway)
  const url = `https://127.0.0.1:${port}`
  const { server } = await findServer(url, { fingerprint })

  const checks = []
  const pin = { certificate: server.certificate, onCheck: (isSame) => checks.push(isSame) }
  const connection = new ShopConnection(async () => url, { read: async () => shop.admin.token }, pin)
  return { ...shop, url, door, doorway, fingerprint, server, connection, checks, arrivals }
}

function follow(connection: ShopConnection) {
  const heard: string[] = []
  const stop = new AbortController()
  onTestFinished(() => stop.abort())
  void connection.followEvents(({ type }) => heard.push(type), stop.signal)
  return heard
}

test('a shared shop is trusted only by the fingerprint that was compared', async () => {
  const { url, fingerprint, server, doorway } = await sharedShop()
  const sha256 = new X509Certificate(server.certificate).fingerprint256.replaceAll(':', '')
  expect(fingerprint).toMatch(/^([\dA-F]{4} ){7}[\dA-F]{4}$/)
  expect(fingerprint.replaceAll(' ', '')).toBe(sha256.slice(0, 32))

  const toBeCompared = { ok: false, code: 'new-certificate', toCompare: { url, fingerprint } }
  expect(await findServer(`127.0.0.1:${doorway.port}`)).toMatchObject(toBeCompared)
  expect(await findServer(url, { fingerprint: '0000 0000' })).toMatchObject(toBeCompared)
  expect(await findServer(url, { saved: [server] })).toEqual({ ok: true, server })
  expect(await findServer(url.replace('https', 'http'))).toMatchObject({ code: 'unreachable' })
})

test('requests, pictures, downloads and events all keep to the pin', async () => {
  const { admin, connection, checks, door, doorway, dataDir, url, server, arrivals } = await sharedShop()
  const product = await admin.create(
    '/products',
    formOf({ title: 'Bowl', price: 20, imageCover: await pictureOf('red') }),
  )
  const picture = `/products/${product.imageCover}`
  const file = join(dataDir, 'products.json')

  const heard = follow(connection)
  expect(await connection.asStaff(getMe)).toMatchObject({ status: 200 })
  expect((await connection.picture(picture)).headers['content-type']).toBe('image/jpeg')
  expect(await connection.download('/products', file)).toMatchObject({ status: 200 })
  expect(readFileSync(file, 'utf8')).toContain('Bowl')
  await eventually(() => heard).toEqual(['ready'])
  expect(checks).not.toContain(false)

  await door.close()
  await eventually(() => heard).toContain('offline')
  arrivals.length = 0
  const other = await door.open({ ...doorway, certificateFile: join(dataDir, 'sharing', 'other.pem') })
  // Only the event stream is asking by now.
  await eventually(() => checks.at(-1)).toBe(false)
  expect(await connection.asStaff(getMe)).toMatchObject({ ok: false })
  await expect(connection.picture(picture)).rejects.toThrow(/certificate/)
  expect(await connection.download('/products', file)).toMatchObject({ ok: false })
  expect(await connection.checkStaff('owner@shop.test', 'a password')).toBe('unreachable')
  expect(await findServer(url, { saved: [server], fingerprint: '0000 0000' })).toMatchObject({
    code: 'other-certificate',
    toCompare: { fingerprint: other.fingerprint },
  })
  expect(arrivals.filter(({ bytesRead }) => bytesRead > 0)).toEqual([])

  await door.close()
  await door.open(doorway)
  await eventually(() => heard.at(-1)).toBe('ready')
  expect(checks.at(-1)).toBe(true)
})

test('no other bad certificate can be trusted, and a pinned address never falls back to plain HTTP', async () => {
  const { url, fingerprint, server } = await sharedShop()
  const { private: key, cert } = await generate([{ name: 'commonName', value: 'shop.test' }], {
    keyType: 'ec',
    algorithm: 'sha256',
  })
  await using stranger = createServer({ key, cert })
  await once(stranger.listen(0, '127.0.0.1'), 'listening')
  const strangerUrl = `https://127.0.0.1:${stranger.address().port}`
  const refused = { ok: false, code: 'bad-certificate', message: expect.any(String) }
  expect(await findServer(strangerUrl)).toEqual(refused)
  expect(await findServer(strangerUrl, { saved: [{ ...server, url: strangerUrl }] })).toEqual(refused)

  const onceVouchedFor = { url, dialect: 'hanout' } as const
  expect(await findServer(url, { saved: [onceVouchedFor], fingerprint })).toEqual(refused)
  const hosts = ['192.168.1.20', '100.64.0.7', 'caisse', 'caisse.local', 'shop.test']
  expect(hosts.filter((host) => !mayBeShared(host))).toEqual(['shop.test'])

  await using plain = await recordingServer((_request, response) => response.end('{}'))
  const saved = [{ ...server, url: plain.url.replace('http', 'https') }]
  expect(await findServer(plain.url.replace('http://', ''), { saved })).toMatchObject({ code: 'unreachable' })
  expect(plain.requests).toEqual([])
})

test('a taken port changes nothing, and closing cuts every connection', async () => {
  const { door, doorway, connection, visitor } = await sharedShop()
  const next = { ...doorway, port: doorway.port + 1 }
  onTestFinished(await takePort(next.port))
  expect(await door.open(next)).toMatchObject({ ok: false, code: 'port-taken' })

  const silent = connect(doorway.port, doorway.host).on('error', () => {})
  const cut = new Promise((resolve) => silent.on('close', resolve))
  const heard = follow(connection)
  await eventually(() => heard).toEqual(['ready'])

  await door.close()
  await cut
  await eventually(() => heard).toContain('offline')
  expect(await connection.asStaff(getMe)).toMatchObject({ ok: false, code: 'network' })
  expect(await visitor.get('/meta')).toMatchObject({ status: 200 })
})

test('the certificate is made once, kept private, outlasts a wrong clock, and is replaced only when damaged', async () => {
  const { doorway, server, door } = await sharedShop()
  const file = doorway.certificateFile
  const { certificate } = await keptIdentity(file)
  expect(certificate.toString()).toBe(server.certificate)
  expect([certificate.validFrom, certificate.validTo]).toEqual([
    'Jan  1 00:00:00 1970 GMT',
    'Dec 31 23:59:59 9999 GMT',
  ])
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600)

  writeFileSync(file, readFileSync(file).subarray(0, 300))
  const renewed = await keptIdentity(file)
  expect(renewed.certificate.toString()).not.toBe(server.certificate)
  expect((await keptIdentity(file)).certificate.toString()).toBe(renewed.certificate.toString())

  const unreadable = { ...doorway, port: doorway.port + 1, certificateFile: join(file, 'inside a file') }
  expect(await door.open(unreadable)).toMatchObject({ ok: false, code: 'failed' })
})
