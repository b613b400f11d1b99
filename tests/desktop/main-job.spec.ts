import type { Page } from '@playwright/test'
import { Client, password } from '../support/client'
import {
  expectWorkKept,
  previewProduct,
  productRow,
  sellProduct,
  shopName,
  storefrontIn,
} from '../support/main-job'
import { addProductWithCroppedPhoto, productForm, tagine } from '../support/product-steps'
import { adminEmail } from '../support/served-shop'
import { createShop, expect, requestFrom, test } from './fixtures'

/** Every string that a window's scripts still hold, and all that they have stored. */
async function memoryOf(page: Page) {
  const devTools = await page.context().newCDPSession(page)
  const parts = [await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]))]
  devTools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => parts.push(chunk))
  await devTools.send('HeapProfiler.takeHeapSnapshot')
  await devTools.detach()
  return parts.join('')
}

test('the main job outlasts a restart, and the token never leaves main', async ({ desktop }) => {
  let office = await desktop.launch()
  await expect(office.getByText('Selling online needs the shop hosted')).toBeVisible()
  await createShop(office)
  const { visitor } = desktop.localShop()
  await addProductWithCroppedPhoto(office)
  const preview = await previewProduct(office)

  await test.step('the open preview follows a save, and the menu', async () => {
    await productRow(office).getByText(tagine.title).click()
    await productForm(office).getByLabel('Product Description').fill('Now with a lid that fits, too.')
    await productForm(office).getByRole('button', { name: 'Save Changes' }).click()
    await expect(storefrontIn(preview).getByText('Now with a lid')).toBeVisible()
    await desktop.chooseFromMenu('preview')
    await expect(preview.getByLabel('Current page')).toHaveText('/')
  })

  await test.step('the Edit menu undoes and redoes a saved change', async () => {
    await desktop.chooseFromMenu('products')
    // In the preview or in a field, Undo is for the text there.
    await expect(productForm(office)).toBeHidden()
    const window = await desktop.app.browserWindow(office)
    await expect.poll(() => window.evaluate((own) => own.isFocused())).toBe(true)
    const description = async () => (await visitor.read('/products'))[0].description
    await desktop.chooseFromMenu('undo')
    await expect.poll(description).not.toContain('Now with a lid')
    await desktop.chooseFromMenu('redo')
    await expect.poll(description).toContain('Now with a lid')
  })

  const orderNumber = await sellProduct(office, visitor)

  const [token] = await desktop.savedTokens()
  const admin = new Client(visitor.url, token)

  await test.step('the keychain holds the session, and no window does', async () => {
    expect(await admin.read('/users/getMe')).toMatchObject({ email: adminEmail, role: 'admin' })
    for (const page of [office, preview]) {
      const memory = await memoryOf(page)
      const holds = { product: memory.includes(tagine.title), token: memory.includes(token) }
      expect(holds).toEqual({ product: true, token: false })
      expect(await page.evaluate(() => ['require', 'process'].filter((name) => name in window))).toEqual([])
    }
  })

  await test.step('the preview can neither write nor read staff data', async () => {
    const [product] = await admin.read('/products')
    const path = `/products/${product._id}`
    await admin.must('PUT', path, { cost: 120 })
    const draft = await admin.addProduct({ title: 'Unannounced', status: 'draft' })

    const forbidden = [
      ...['/orders', '/coupon', '/users/getMe', '/activity'].map((path) => ({ method: 'GET', path })),
      { method: 'GET', path: `${path}/stock` },
      { method: 'PUT', path, json: { price: 1 } },
      { method: 'DELETE', path },
      { method: 'POST', path: '/auth/login', json: { email: adminEmail, password } },
    ]
    for (const request of forbidden) {
      expect(await requestFrom(preview, request), request.path).toMatchObject({ ok: false, code: 'blocked' })
    }
    const read = (page: Page, path: string) => requestFrom(page, { method: 'GET', path })
    expect(await read(office, path)).toHaveProperty('body.data.cost', 120)
    expect(await read(preview, path)).toHaveProperty('body.data.price', 249.9)
    expect(await read(preview, path)).not.toHaveProperty('body.data.cost')
    expect(await read(preview, `/products/${draft._id}`)).toMatchObject({ status: 404 })

    await office.evaluate(() => localStorage.setItem('office', 'private'))
    expect(await preview.evaluate(() => localStorage.getItem('office'))).toBeNull()
    expect(await preview.evaluate(() => 'hanoutOffice' in window)).toBe(false)
    expect(await preview.evaluate(async () => (await fetch('/admin')).status)).toBe(404)
  })

  await desktop.quit()
  await test.step('no file of the profile holds the token or the password', () => {
    expect(desktop.filesHolding(shopName)).not.toEqual([])
    expect([token, password].flatMap((secret) => desktop.filesHolding(secret))).toEqual([])
    expect(desktop.output).not.toContain(token)
    // Native sharp, had it been loaded beside Electron's GLib, would have complained.
    expect(desktop.output).not.toContain('GLib-GObject-CRITICAL')
  })

  office = await desktop.launch()
  await expect(office.getByText(shopName)).toBeVisible()
  await expectWorkKept(office, desktop.localShop().visitor, orderNumber)
})
