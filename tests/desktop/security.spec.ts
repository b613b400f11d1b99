/** Electron's security checklist, as docs/security.md goes through it. Every address here is a server of the test's own. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Page } from '@playwright/test'
import { storefrontIn } from '../support/main-job'
import type { Desktop } from './desktop'
import { connect, expect, requestFrom, signIn, test } from './fixtures'
import { recordingProxy, recordingServer } from './mock-servers'

/** Stands in for the programs to which Linux hands a link, and notes each. */
function linkOpeners(folder: string) {
  const notes = join(folder, 'opened')
  mkdirSync(folder, { recursive: true })
  writeFileSync(notes, '')
  for (const name of ['xdg-open', 'xdg-email']) {
    writeFileSync(join(folder, name), `#!/bin/sh\necho "$1" >> "${notes}"\n`, { mode: 0o755 })
  }
  return {
    env: { PATH: folder + delimiter + process.env.PATH },
    opened: () => readFileSync(notes, 'utf8').split('\n').filter(Boolean).sort(),
  }
}

/** Runs a script in a window, and tells whether main stopped the navigation that it starts. */
async function isStopped({ app }: Desktop, page: Page, script: string) {
  return (await app.browserWindow(page)).evaluate(({ webContents }, script) => {
    void webContents.executeJavaScript(script)
    return new Promise((resolve) =>
      webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
    )
  }, script)
}

/** Has main load an address into a window. Gives Chromium's error, or `loaded`. */
async function loadInto({ app }: Desktop, page: Page, address: string) {
  return (await app.browserWindow(page)).evaluate(({ webContents }, address) => {
    // Its own promise can be settled by the error page of the load before.
    webContents.loadURL(address).catch(() => {})
    return new Promise((resolve) => {
      webContents.on('did-navigate', (_event, url) => url === address && resolve('loaded'))
      webContents.on('did-fail-load', (_event, _code, error, url) => url === address && resolve(error))
    })
  }, address)
}

/** What the app's scheme answers to a page. */
const statusOf = (page: Page, path: string, method = 'GET') =>
  page.evaluate(async ([path, method]) => (await fetch(path, { method })).status, [path, method])

test("a window's scripts get nothing but the bridge", async ({ desktop, server }, testInfo) => {
  await using elsewhere = await recordingServer((_request, response) => response.end())
  await using proxy = await recordingProxy(server.url, {
    '/products/real.jpg': (_request, response) =>
      response.writeHead(200, { 'content-type': 'image/jpeg' }).end(),
    '/products/page.jpg': (_request, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(),
    '/products/drawing.svg': (_request, response) =>
      response.writeHead(200, { 'content-type': 'image/svg+xml' }).end(),
    '/products/moved.jpg': (_request, response) => response.writeHead(302, { location: elsewhere.url }).end(),
  })
  const links = linkOpeners(testInfo.outputPath('programs'))
  const ownFile = pathToFileURL(join(desktop.profile, 'settings.json')).href
  const office = await desktop.launch({ env: links.env })
  await connect(office, proxy.url)
  await signIn(office)
  const preview = await desktop.openPreview()
  await expect(storefrontIn(preview).getByText(/Welcome to/)).toBeVisible()
  const windows = [office, preview]

  await test.step('windows are sandboxed and isolated, with nothing switched on', async () => {
    for (const page of windows) {
      const window = await desktop.app.browserWindow(page)
      expect(await window.evaluate(({ webContents }) => webContents.getLastWebPreferences())).toMatchObject({
        sandbox: true,
        contextIsolation: true,
        webSecurity: true,
        nodeIntegration: false,
        nodeIntegrationInSubFrames: false,
        allowRunningInsecureContent: false,
        experimentalFeatures: false,
        enableBlinkFeatures: '',
        webviewTag: false,
      })
    }
  })

  await test.step('the bridge holds named functions, and hands over no event', async () => {
    for (const page of windows) {
      const members = await page.evaluate(() =>
        Object.entries(window.hanoutOffice ?? window.hanoutPreview).map(([name, member]) => [
          name,
          typeof member,
        ]),
      )
      const isRaw = ([name, type]) => type !== 'function' || /^(invoke|send|sendSync|on)$/.test(name)
      expect(members.filter(isRaw)).toEqual([])
    }
    const heard = await office.evaluateHandle(() => {
      const calls = []
      window.hanoutOffice?.onCommand((...args) => calls.push(args))
      return calls
    })
    await desktop.chooseFromMenu('products')
    await expect.poll(() => heard.jsonValue()).toEqual([['products']])
  })

  await test.step('permissions are refused, but for copying', async () => {
    for (const page of windows) {
      const granted = await page.evaluate(async () => {
        const names = [
          'camera',
          'microphone',
          'geolocation',
          'notifications',
          'midi',
          'clipboard-read',
          'clipboard-write',
        ]
        const answers = await Promise.all(names.map((name) => navigator.permissions.query({ name })))
        return names.filter((_name, at) => answers[at].state === 'granted')
      })
      expect(granted).toEqual(['clipboard-write'])
      expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied')
    }
  })

  await test.step("no script runs but the app's own", async () => {
    for (const page of windows) {
      const hasRun = await page.evaluate(() => {
        document.head.append(
          Object.assign(document.createElement('script'), { text: 'window.hasRun = true' }),
        )
        return 'hasRun' in window
      })
      expect(hasRun).toBe(false)
    }
    await expect
      .poll(() => desktop.faults)
      .toEqual(windows.map(() => expect.stringContaining('inline script')))
    desktop.faults.length = 0
  })

  await test.step('a page saves no file by itself', async () => {
    const isRefused = await (
      await desktop.app.browserWindow(preview)
    ).evaluate(({ webContents }) => {
      void webContents.executeJavaScript(
        `Object.assign(document.createElement('a'), { href: URL.createObjectURL(new Blob(['x'])), download: 'x' }).click()`,
      )
      return new Promise((resolve) =>
        webContents.session.once('will-download', (event) => resolve(event.defaultPrevented)),
      )
    })
    expect(isRefused).toBe(true)
  })

  await test.step('a request cannot leave /api/v1', async () => {
    const { host } = new URL(elsewhere.url)
    const paths = [
      '/../outside',
      '/products/../../outside',
      '/%2e%2e/outside',
      '/..%2foutside',
      '/..\\outside',
    ]
    for (const path of [...paths, `//${host}/outside`, `/\\${host}/outside`, `@${host}/outside`]) {
      expect(await requestFrom(office, { method: 'GET', path }), path).toMatchObject({ code: 'blocked' })
    }
    const throughPublicRoute = { method: 'GET', path: '/products/..' }
    expect(await requestFrom(preview, throughPublicRoute)).toMatchObject({ code: 'blocked' })
    expect(proxy.requests.filter(({ url }) => url?.includes('outside'))).toEqual([])
  })

  await test.step("a photo's address brings a picture from the shop's picture folders, or nothing", async () => {
    proxy.requests.length = 0
    expect(await statusOf(office, '/products/real.jpg')).toBe(200)
    for (const file of ['page.jpg', 'drawing.svg', 'moved.jpg']) {
      expect(await statusOf(office, `/products/${file}`), file).toBe(404)
    }
    const filePaths = ['../outside.jpg', '..\\outside.jpg', '/tmp/outside.jpg', 'C:\\outside.jpg', ownFile]
    for (const file of filePaths) {
      expect(await statusOf(office, `/products/${encodeURIComponent(file)}`), file).toBe(404)
    }
    expect(proxy.requests.filter(({ url = '' }) => /outside|settings\.json/.test(url))).toEqual([])
  })

  await test.step("the app's scheme serves the pages' own files, and no other", async () => {
    const script = await office.locator('script[src]').first().getAttribute('src')
    expect(await statusOf(office, script)).toBe(200)
    expect(await statusOf(office, script, 'POST')).toBe(404)
    const others = [
      '/../main/index.js',
      '/..%2fmain%2findex.js',
      '/assets/..%2f..%2fmain%2findex.js',
      '/..%5cmain%5cindex.js',
    ]
    for (const path of [...others, '/preview.html', `${script}.gz`]) {
      expect(await statusOf(office, path), path).toBe(404)
    }
  })

  await test.step('a window stays on its own page, and a frame on the storefront', async () => {
    const go = (address: string) => `location.assign(${JSON.stringify(address)})`
    expect(await isStopped(desktop, office, go('hanout://app/preview'))).toBe(true)
    expect(await isStopped(desktop, office, go('hanout://other/admin'))).toBe(true)
    expect(await isStopped(desktop, preview, go(elsewhere.url))).toBe(true)
    expect(await isStopped(desktop, preview, go('hanout://app/admin'))).toBe(true)
    expect(await isStopped(desktop, preview, `frames[0].${go('hanout://app/preview')}`)).toBe(true)
  })

  const open = (page: Page, address: string) =>
    page.evaluate((address) => window.open(address) === null, address)

  await test.step('no new window opens', async () => {
    for (const page of windows) {
      for (const address of ['about:blank', 'hanout://app/admin', elsewhere.url]) {
        expect(await open(page, address), address).toBe(true)
      }
    }
    expect(desktop.app.windows()).toHaveLength(2)
  })

  // Elsewhere, the links would open the tester's own programs.
  if (process.platform === 'linux') {
    await test.step('only calls, mails and secure sites reach the system', async () => {
      const { host } = new URL(elsewhere.url)
      const allowed = [`https://${host}/`, 'mailto:owner@shop.test', 'tel:0612345678']
      for (const address of [elsewhere.url, `smb://${host}/`, 'other-app:run', ...allowed])
        await open(office, address)
      await expect.poll(links.opened).toEqual(allowed)
    })
  }

  await test.step("main answers no page but the app's own", async () => {
    const answers = await (
      await desktop.app.browserWindow(office)
    ).evaluate(async ({ webContents }) => {
      const ask = () =>
        webContents.executeJavaScript(
          `Promise.all([hanoutOffice.request('test', { method: 'GET', path: '/users/getMe' }).then(JSON.parse), hanoutOffice.getPreference('language')])`,
        )
      await webContents.executeJavaScript(`hanoutOffice.setPreference('language', 'en')`)
      const own = await ask()
      await webContents.loadURL('data:text/html,Another page')
      return { own, foreign: await ask() }
    })
    expect(answers).toMatchObject({ own: [{ status: 200 }, 'en'], foreign: [{ code: 'blocked' }, undefined] })
  })

  await test.step('not even main can load a site or a file into a window', async () => {
    for (const page of windows) {
      for (const address of [`${elsewhere.url}/`, ownFile]) {
        expect(await loadInto(desktop, page, address), address).toBe('ERR_BLOCKED_BY_CLIENT')
      }
    }
  })

  expect(elsewhere.requests).toEqual([])
})
