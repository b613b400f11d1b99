import { once, EventEmitter } from 'node:events'
import { openList, productRow, sideMenu } from '../support/main-job'
import { photo } from '../support/picture-fixtures'
import { tagine } from '../support/product-steps'
import { button, connect, expect, requestFrom, signIn, signInScreen, test } from './fixtures'
import { recordingProxy, recordingServer } from './mock-servers'

test('connecting to a server, which alone gets the token', async ({ desktop, server }) => {
  const slowCall = new EventEmitter()
  await using elsewhere = await recordingServer((_request, response) => response.end('Not a shop'))
  const meta = (await server.visitor.get('/meta')).body
  const olderMeta = { ...meta, capabilities: meta.capabilities.filter((name) => name !== 'hide-reviews') }
  await using proxy = await recordingProxy(server.url, {
    '/api/v1/meta': (_request, response) => response.end(JSON.stringify(olderMeta)),
    '/api/v1/moved': (_request, response) => response.writeHead(307, { location: elsewhere.url }).end(),
    '/api/v1/weigh': (request, response) => {
      let bytes = 0
      request.on('data', (chunk) => (bytes += chunk.length))
      request.on('end', () => response.end(JSON.stringify({ megabytes: Math.floor(bytes / 1024 / 1024) })))
    },
    '/api/v1/slow': (_request, response) => slowCall.emit('arrived', response),
  })
  const office = await desktop.launch()

  await test.step('a wrong address is explained', async () => {
    async function expectProblem(address: string, problem: string) {
      await connect(office, address)
      await expect(office.getByRole('alert')).toContainText(problem)
      await expect(office.getByLabel('Server address')).toHaveValue(address)
      await button(office, 'Back').click()
    }
    await expectProblem('my shop', 'This is not a web address')
    await expectProblem(elsewhere.url, 'it is not a shop’s server')
    await server.stop()
    await expectProblem(server.url, 'Nothing answers at this address')
    await server.start()
    elsewhere.requests.length = 0
  })

  await connect(office, ` ${proxy.url.replace('http://', '')}/admin/allorders `)
  await expect(office.getByText(proxy.url)).toBeVisible()
  await signIn(office)
  await expect(sideMenu(office).getByRole('link', { name: /Settings|Reviews/ })).toHaveText(['Settings'])

  await test.step('an upload reports its progress, and its picture is fetched without the token', async () => {
    const { name, mimeType, buffer } = await photo('tagine.jpg')
    const upload = await office.evaluate(
      async ({ title, name, type, bytes }) => {
        let progress = 0
        window.hanoutOffice?.onUploadProgress((_id, fraction) => (progress = fraction))
        const answer = await window.hanoutOffice?.request('upload', {
          method: 'POST',
          path: '/products',
          form: [
            ['title', title],
            ['price', '100'],
            ['imageCover', { name, type, bytes: new Uint8Array(bytes) }],
          ],
        })
        return { answer: JSON.parse(answer), progress }
      },
      { title: tagine.title, name, type: mimeType, bytes: [...buffer] },
    )
    expect(upload).toMatchObject({ answer: { status: 201 }, progress: 1 })

    await openList(office, 'Products')
    await expect(productRow(office).locator('img')).toHaveJSProperty('naturalWidth', 96)
    const outsideApi = proxy.requests.filter(({ url }) => !url?.startsWith('/api/v1/'))
    expect(outsideApi.map(({ headers }) => headers.authorization)).toEqual([undefined])
  })

  await test.step("main follows the shop's changes, through a restart", async () => {
    await server.stop()
    await expect(office.getByText('Reconnecting…')).toBeVisible()
    await server.start()
    await server.admin.addProduct({ title: 'From a colleague' })
    await expect(office.getByRole('row', { name: /From a colleague/ })).toBeVisible()
    const [stream] = proxy.requests.filter(({ url }) => url === '/api/v1/events').slice(-1)
    expect(stream.headers['last-event-id']).toMatch(/^\d+$/)
  })

  await test.step('an upload of 100 MB passes', async () => {
    const answer = await office.evaluate(() => {
      const file = { name: 'products.csv', type: 'text/csv', bytes: new Uint8Array(100 * 1024 * 1024) }
      return window.hanoutOffice?.request('large', { method: 'POST', path: '/weigh', form: [['file', file]] })
    })
    expect(JSON.parse(answer)).toMatchObject({ body: { megabytes: 100 } })
  })

  await test.step('a cancelled request is dropped', async () => {
    const arrived = once(slowCall, 'arrived')
    const answer = requestFrom(office, { method: 'GET', path: '/slow' })
    const [response] = await arrived
    const dropped = once(response, 'close')
    await office.evaluate(() => window.hanoutOffice?.cancelRequest('test'))
    expect(await answer).toMatchObject({ ok: false, code: 'cancelled' })
    await dropped
  })

  await test.step('nothing reaches another origin', async () => {
    expect(await requestFrom(office, { method: 'GET', path: '/moved' })).toMatchObject({ status: 307 })
    const malformed = [
      { method: 'GET', path: elsewhere.url },
      { method: 'GET', path: '/../../admin' },
      { method: 'GET', path: '/meta', baseURL: elsewhere.url },
      { method: 'TRACE', path: '/meta' },
      null,
    ]
    for (const request of malformed) {
      expect(await requestFrom(office, request)).toMatchObject({ ok: false, code: 'blocked' })
    }

    await expect(office.evaluate((url) => fetch(url, { mode: 'no-cors' }), elsewhere.url)).rejects.toThrow()
    await expect.poll(() => desktop.faults.join()).toContain("connect-src 'self'")
    expect(await office.evaluate((url) => window.open(url), elsewhere.url)).toBeNull()
    const navigation = await desktop.app.evaluate(({ BrowserWindow }, url) => {
      const [{ webContents }] = BrowserWindow.getAllWindows()
      void webContents.executeJavaScript(`location.assign(${JSON.stringify(url)})`)
      return new Promise((resolve) => {
        webContents.once('will-frame-navigate', (event) =>
          resolve(event.defaultPrevented ? 'stopped' : 'left'),
        )
      })
    }, elsewhere.url)
    expect(navigation).toBe('stopped')
    expect(elsewhere.requests).toEqual([])
    desktop.faults.length = 0
  })

  await test.step('another address starts signed out', async () => {
    await desktop.chooseFromMenu('switchShop')
    await connect(office, server.url)
    await expect(signInScreen(office)).toBeVisible()
  })
})
