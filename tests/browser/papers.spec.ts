import { readFileSync } from 'node:fs'
import type { Locator } from '@playwright/test'
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader'
import { address } from '../support/client'
import { orderDrawer } from '../support/order-steps'
import { printerOf, readPdf, sheetsIn } from '../support/printed'
import { expect, expectAccessible, openOffice, shopForFile, test, toast } from './fixtures'

const shop = shopForFile()

const enter = (name: string, products, fields = {}) =>
  shop.admin.create('/orders', {
    name,
    shippingAddress: address,
    cartItems: products.map(({ _id }) => ({ productId: _id, quantity: 1 })),
    ...fields,
  })

async function scan(barcode: Locator) {
  const wasmBinary = readFileSync(require.resolve('zxing-wasm/reader/zxing_reader.wasm'))
  prepareZXingModule({ overrides: { wasmBinary } })
  const [found] = await readBarcodes(await barcode.screenshot(), { formats: ['Code128'] })
  return found?.text
}

/** From left to right on the paper. */
const leftEdges = (text: Locator, parts: string[]) =>
  text.evaluate(
    ({ firstChild }, parts) =>
      parts.map((part) => {
        const range = document.createRange()
        const start = firstChild.textContent.indexOf(part)
        range.setStart(firstChild, start)
        range.setEnd(firstChild, start + part.length)
        return range.getBoundingClientRect().left
      }),
    parts,
  )

test('slips and labels of the selected orders', async ({ page }) => {
  const products = []
  for (let at = 1; at <= 30; at++)
    products.push(await shop.admin.addProduct({ title: `Glass ${at}`, sku: `G-${at}` }))
  const long = await enter('<b>Amina</b> & co', products)
  const paid = await enter('Youssef', products.slice(0, 1), {
    shippingAddress: { ...address, details: `${'Résidence Les Orangers, '.repeat(40)}LAST` },
  })
  await shop.admin.must('PUT', `/orders/${paid._id}/pay`)
  const printed = await printerOf(page)
  await openOffice(page, shop, '/admin/allorders')
  const grid = page.getByRole('grid', { name: 'Orders' })
  await expect(grid.getByText('Youssef')).toBeVisible()
  await grid.press('Control+a')

  await page.keyboard.press('Control+p')
  await expect(page.getByRole('radio', { name: 'Packing slip' })).toBeFocused()
  await page.keyboard.press('Enter')
  const slips = await readPdf(
    await printed(async () =>
      expect(await scan(sheetsIn(page).first().locator('figure'))).toBe(`H${long.number}`),
    ),
  )
  expect(slips.map(({ size }) => size.join())).toEqual(['210,297', '210,297', '210,297'])
  const [first, second, other] = slips.map(({ text }) => text)
  expect(first).toContain('<b>Amina</b> & co')
  expect(`${first} ${second}`.match(/Glass \d+/g)).toEqual(products.map(({ title }) => title))
  expect(second).toMatch(new RegExp(`^Order #${long.number} .* To collect 3,000.00 MAD`))
  expect(other).toContain('Nothing to collect')
  expect(first).not.toContain('Products')

  await grid.press('Control+p')
  await expect(page.getByRole('radio', { name: 'Packing slip' })).toBeFocused()
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  const labels = await readPdf(await printed())
  expect(labels.map(({ size }) => size.join())).toEqual(['100,150', '100,150'])
  expect(labels[0].text).toContain('To collect 3,000.00 MAD')
  expect(labels[1].text).toMatch(new RegExp(`LAST .*Nothing to collect .*H${paid.number}`))
  expect(labels[1].text).not.toContain('MAD')
  await expect(sheetsIn(page)).toHaveCount(0)
})

test("an invoice to an Arabic company, its credit note, and the month's accounts", async ({ page }) => {
  const perfume = await shop.admin.addProduct({ title: 'عطر Oud 50 ml', price: 1299 })
  const order = await enter('Salma', [perfume])
  await shop.admin.must('PUT', '/settings', { paperLanguage: 'fr', taxId: '40123456' })
  const printed = await printerOf(page)
  await openOffice(page, shop, `/admin/orders/${order._id}`)
  const drawer = orderDrawer(page, order.number)
  await drawer.getByRole('button', { name: 'Print', exact: true }).click()

  const dialog = page.getByRole('dialog', { name: `Print order #${order.number}` })
  await dialog.getByRole('radio', { name: 'Invoice' }).check()
  await expect(dialog.getByRole('alert')).toContainText('Registered address · ICE (company identifier) · TP')
  await dialog.getByLabel('Make it out to a company').check()
  await dialog.getByLabel('Company name').fill('متجر النور')
  await dialog.getByLabel('Its ICE').fill('123')
  await page.keyboard.press('Enter')
  await expect(dialog.getByText('An ICE has 15 digits.')).toBeVisible()
  await expectAccessible(page)
  await dialog.getByLabel('Its ICE').fill('002 233 445 000 012')
  await page.keyboard.press('Enter')

  const [invoice] = await readPdf(
    await printed(async () => {
      const title = await leftEdges(sheetsIn(page).getByText(perfume.title), ['Oud', '50', 'ml', 'ر', 'ع'])
      expect(title).toEqual(title.toSorted((a, b) => a - b))
      const loaded = await page.evaluate(() =>
        [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
      )
      expect(loaded).toContain('Noto Sans Arabic Variable')
    }),
  )
  for (const words of [
    'Facture F-000001',
    'IF 40123456',
    'ICE 002233445000012',
    'Oud 50 ml',
    '20 % 1 082,50 216,50',
    'Total TTC 1 299,00 MAD',
  ]) {
    expect(invoice.text).toContain(words)
  }

  await shop.admin.must('PUT', `/orders/${order._id}/status`, { status: 'cancelled' })
  await expect(drawer.getByText('Credit note A-000001 issued for 1,299.00 MAD')).toBeVisible()
  const delivered = await enter('Karim', [perfume])
  await shop.admin.must('PUT', `/orders/${delivered._id}/deliver`)
  await page.keyboard.press('Escape')

  await page.getByRole('link', { name: 'Accounts' }).click()
  await page.getByRole('button', { name: 'Close a month' }).click()
  await page.getByRole('button', { name: 'Issue the invoices' }).click()
  await expect(toast(page, 'Invoices issued: 1.')).toBeVisible()
  const saved = page.waitForEvent('download')
  await page.keyboard.press('Enter')
  expect((await saved).suggestedFilename()).toMatch(/^Accounts \d{4}-\d\d\.xlsx$/)
  await page.keyboard.press('Escape')

  await expect(page.getByRole('row', { name: 'F-000002' })).toContainText('Karim')
  await expect(page.getByRole('row', { name: 'A-000001' })).toContainText('-1,299.00')
  await page.getByRole('grid').getByText('A-000001').click()
  await expect(page.getByRole('dialog', { name: 'Credit note A-000001' })).toContainText(
    'Corrects invoice F-000001',
  )
  await expectAccessible(page)
})
