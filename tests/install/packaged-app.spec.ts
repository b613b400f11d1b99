import { createHash } from 'node:crypto'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { FuseState } from '@electron/fuses/dist/constants'
import { expect, test as base } from '@playwright/test'
import { Desktop } from '../desktop/desktop'
import { button, createShop } from '../desktop/fixtures'
import { recordingServer } from '../desktop/mock-servers'
import {
  expectWorkKept,
  importBowl,
  openList,
  previewProduct,
  sellProduct,
  shopName,
} from '../support/main-job'
import { upright } from '../support/picture-fixtures'
import { addProductWithCroppedPhoto } from '../support/product-steps'
import { adminEmail, scratchFolder } from '../support/served-shop'
import {
  barcodeShot,
  boxOnWhite,
  centresOf,
  heicQuadrants,
  picturesOf,
  shotAt,
  writeFolder,
} from '../support/studio-fixtures'

// The scripts are ES modules, which these CommonJS tests can load only this way.
const loadScript = () => import('../../scripts/test-package.mjs')
type Script = Awaited<ReturnType<typeof loadScript>>
type OpenApp = Awaited<ReturnType<Script['openPackaged']>>

const test = base.extend<
  { desktop: Desktop; open: (env?: object) => Promise<OpenApp> },
  { packaged: Awaited<ReturnType<Script['packageForTest']>> }
>({
  packaged: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      // Outside the checkout, where the app cannot lean on its node_modules.
      const folder = scratchFolder()
      await provide(await (await loadScript()).packageForTest(folder))
      rmSync(folder, { recursive: true })
    },
    { scope: 'worker' },
  ],
  async desktop({ packaged }, provide, testInfo) {
    const desktop = new Desktop(packaged.executable, [])
    await provide(desktop)
    if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach('log', { body: desktop.log() })
    await desktop.remove()
    expect(desktop.faults).toEqual([])
  },
  async open({ packaged, desktop }, provide) {
    const opened: OpenApp[] = []
    await provide(async (env) => {
      const app = await (await loadScript()).openPackaged(packaged.executable, { ...desktop.env, ...env })
      opened.push(app)
      app.office.context().on('weberror', (fault) => desktop.faults.push(String(fault.error().stack)))
      return app
    })
    for (const app of opened) await app.kill()
  },
})

test('the packaged app does the main job, and keeps it across a restart', async ({
  desktop,
  open,
}, testInfo) => {
  // Were the fuse not blown, this would turn the app into plain Node.
  const first = await open({ ELECTRON_RUN_AS_NODE: '1' })
  await createShop(first.office)
  await addProductWithCroppedPhoto(first.office)
  await previewProduct(first.office)
  const orderNumber = await sellProduct(first.office, desktop.localShop().visitor)
  await first.quit()
  expect(desktop.log()).toContain('Sign-ins are kept with keytar')
  expect(first.output()).not.toContain('GLib-GObject-CRITICAL')

  const { office } = await open()
  await expect(office.getByText(shopName)).toBeVisible()
  const { visitor } = desktop.localShop()
  await expectWorkKept(office, visitor, orderNumber)

  await test.step("an import's thread starts from inside the archive", () => importBowl(office, visitor))

  await test.step("the studio's workers find their HEIC decoder and barcode reader", async () => {
    const admin = await visitor.signIn(adminEmail)
    await admin.addProduct({ sku: 'KT-1', title: 'Small pot' })
    await admin.addProduct({ sku: 'LA-1', title: 'Lantern', barcode: '6111234567895' })
    const folder = await writeFolder(testInfo.outputPath('shoot'), {
      'KT-1.heic': heicQuadrants,
      'IMG_0001.JPG': shotAt(await barcodeShot('6111234567895'), 1),
      'IMG_0002.JPG': shotAt(boxOnWhite('red'), 2),
    })
    await openList(office, 'Photo studio')
    await office.getByLabel('Add a folder').setInputFiles(folder)
    await expect(office.getByText('Files: 3 · Products: 2')).toBeVisible()
    await button(office, 'Upload (2)').click()
    await expect.poll(() => centresOf(admin, 'sku=LA-1')).toEqual(['red'])
    await expect.poll(() => picturesOf(admin, 'sku=KT-1')).toHaveLength(1)
    const [{ colorAt }] = await picturesOf(admin, 'sku=KT-1')
    expect([colorAt(0.3, 0.3), colorAt(0.7, 0.3), colorAt(0.3, 0.7), colorAt(0.7, 0.7)]).toEqual(upright)
  })
})

test("the package's fuses are set", async ({ packaged }) => {
  expect(await getCurrentFuseWire(packaged.executable)).toMatchObject({
    [FuseV1Options.RunAsNode]: FuseState.DISABLE,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FuseState.DISABLE,
    [FuseV1Options.EnableNodeCliInspectArguments]: FuseState.DISABLE,
    [FuseV1Options.EnableCookieEncryption]: FuseState.ENABLE,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: FuseState.ENABLE,
    [FuseV1Options.OnlyLoadAppFromAsar]: FuseState.ENABLE,
  })
})

test('the package holds the notices that its libraries ask for', ({ packaged }) => {
  const notices = readFileSync(join(packaged.resources, 'THIRD-PARTY-NOTICES.txt'), 'utf8')
  // One each from a worker, the office, the storefront, the fonts, the server and the native modules.
  const names = ['libheif-js', 'antd', 'sonner', '@fontsource-variable/inter', 'fastify', 'sharp']
  expect(names.filter((name) => !notices.includes(`\n${name} `))).toEqual([])
  expect(notices).toContain('GNU LESSER GENERAL PUBLIC LICENSE')
  expect(notices).toContain('GNU GENERAL PUBLIC LICENSE')
})

test('a newer version is downloaded, and installed on quitting', async ({ packaged, desktop, open }) => {
  test.skip(process.platform !== 'linux', 'Only an AppImage is updated by replacing one file')
  const newer = '#!/bin/sh\n# Version 99\n'
  const sha512 = createHash('sha512').update(newer).digest('base64')
  const listing = JSON.stringify({ version: '99.0.0', files: [{ url: 'Hanout.AppImage', sha512 }] })
  await using feed = await recordingServer(({ url }, response) =>
    response.end(url.includes('.yml') ? listing : newer),
  )

  const updateSettings = join(packaged.resources, 'app-update.yml')
  writeFileSync(
    updateSettings,
    JSON.stringify({ provider: 'generic', url: feed.url, updaterCacheDirName: 'updates' }),
  )
  const appImage = join(desktop.profile, 'Hanout.AppImage')
  writeFileSync(appImage, 'The present version')
  const app = await open({ APPIMAGE: appImage, XDG_CACHE_HOME: desktop.profile })
  await expect(button(app.office, 'Create a shop')).toBeVisible()

  await expect.poll(() => desktop.log(), { timeout: 60_000 }).toContain('99.0.0 has been downloaded')
  expect(readFileSync(appImage, 'utf8')).toBe('The present version')
  await app.quit()
  expect(readFileSync(appImage, 'utf8')).toBe(newer)
  rmSync(updateSettings)
})
