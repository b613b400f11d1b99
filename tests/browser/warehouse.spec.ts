import type { Page } from '@playwright/test'
import { address } from '../support/client'
import { orderDrawer } from '../support/order-steps'
import { plugInScanner } from '../support/scanner'
import { expect, expectAccessible, openOffice, shopForFile, test, toast } from './fixtures'

const shop = shopForFile()

const verdict = (page: Page) => page.getByRole('main').getByRole('status').getByRole('paragraph').first()
const step = (order, status) => shop.admin.must('PUT', `/orders/${order._id}/status`, { status })
const stockOf = async (product) => (await shop.admin.read(`/products/${product._id}`)).quantity

async function expectVerdict(page: Page, outcome: string, words: string) {
  await expect(verdict(page)).toContainText(words)
  await expect(verdict(page)).toHaveAttribute('data-outcome', outcome)
}

test('an order is packed by scanning, and comes back in part', async ({ page }) => {
  const { admin } = shop
  const teapot = await admin.addProduct({
    title: 'Teapot',
    barcode: '6111234567895',
    colors: ['#d32f2f', '#000000'],
  })
  const kettle = await admin.addProduct({ title: 'Kettle', barcode: '0036000291452' })
  const mint = await admin.addProduct({ title: 'Mint' })
  await admin.addProduct({ title: 'Tray', sku: 'AM-16' })
  const shopper = await shop.visitor.signUp()
  await shopper.addToCart(teapot, 2)
  await shopper.addToCart(kettle)
  const order = await shopper.create(`/orders/${(await shopper.addToCart(mint))._id}`, {
    shippingAddress: address,
  })
  const doomed = await shopper.buy(kettle)
  for (const one of [order, doomed]) await step(one, 'confirmed')
  await admin.create(`/orders/${order._id}/notes`, { text: 'Gift wrap' })

  await openOffice(page, shop, '/admin/pack')
  const scan = await plugInScanner(page)
  await page.getByRole('button', { name: 'Pick list for 2 orders' }).click()
  await expect(
    page
      .getByRole('dialog')
      .getByRole('row', { name: /Kettle/ })
      .getByRole('cell')
      .last(),
  ).toHaveText('2')
  await expect(page.getByRole('button', { name: 'Print the list' })).toBeFocused()
  await expectAccessible(page)
  await page.keyboard.press('Escape')

  // The focus is on a button now, and the M of this SKU arrives as the shortcut `?`.
  await scan([`H${order.number}`, '6111234567895', '6111234567895', 'AM-16'])
  await expectVerdict(page, 'wrong', '“Tray” is not in order')
  await expect(page.getByRole('row', { name: /Teapot/ })).toContainText('2 / 2')
  await expect(page.getByRole('note')).toContainText('Gift wrap')
  await expect(page.getByRole('dialog')).toBeHidden()
  await page.keyboard.press('?')
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  await scan('6111234567895', 'Tab')
  await expectVerdict(page, 'tooMany', 'Too many')
  await page.getByLabel('Scan or type a code').fill('036000291452')
  await page.keyboard.press('Enter')
  await expectVerdict(page, 'right', 'Kettle: 1 of 1')
  await expectAccessible(page)
  await page.keyboard.press('Control+Enter')
  await expectVerdict(page, 'done', 'is complete')
  await expect(page.getByRole('button', { name: 'Print label' })).toBeVisible()
  await expect(toast(page, 'is packed')).toBeInViewport({ ratio: 1 })
  const toastEnd = await toast(page, 'is packed').evaluate((box) => box.getBoundingClientRect().bottom)
  expect((await verdict(page).boundingBox())?.y).toBeGreaterThan(toastEnd)
  expect((await admin.read(`/orders/${order._id}`)).status).toBe('packed')

  await scan(`H${doomed.number}`)
  await expectVerdict(page, 'right', 'scan its items')
  await step(doomed, 'cancelled')
  await scan('036000291452')
  await expectVerdict(page, 'wrong', 'it is now “Cancelled”')

  await step(order, 'shipped')
  await page.getByRole('link', { name: 'Returns' }).click()
  await expect(verdict(page)).toContainText('Ready for a parcel.')
  await scan([`H${order.number}`, '6111234567895'])
  // The courier has not told of the delivery yet.
  await page.getByRole('button', { name: 'It was delivered' }).press('Enter')
  await expect(page.getByRole('textbox', { name: 'Refund' })).toHaveValue('100.00')
  await page.getByLabel('Written off: Kettle').fill('1')
  await scan('6111234567895')
  await expectVerdict(page, 'right', 'Teapot: 2 of 2')
  await expect(page.getByLabel('Written off: Kettle')).toHaveValue('1')
  await expect(page.getByRole('textbox', { name: 'Refund' })).toHaveValue('300.00')
  await expectAccessible(page)
  await page.keyboard.press('Control+Enter')
  await expectVerdict(page, 'done', 'with a refund of')
  expect([await stockOf(teapot), await stockOf(kettle)]).toEqual([10, 9])

  await page.goto(new URL(`/admin/orders/${order._id}`, page.url()).href)
  const drawer = orderDrawer(page, order.number)
  await expect(drawer.getByRole('region', { name: 'Returns' })).toContainText(
    '0 back to stock, 1 written off',
  )
  const entry = drawer.getByRole('listitem').filter({ hasText: 'Return: 2 back to stock, 1 written off' })
  await entry.getByRole('button', { name: 'Undo' }).click()
  await expect(drawer).toContainText('Return undone')
  expect(await stockOf(teapot)).toBe(8)
})

test('stock is received, counted across a sale and a reload, and adjusted', async ({ page }) => {
  const glass = await shop.admin.addProduct({ title: 'Glass, green', barcode: '6110000000011', quantity: 2 })
  const bowl = await shop.admin.addProduct({ title: 'Bowl', sku: 'BW-2', quantity: 2 })
  await shop.admin.addProduct({ title: 'Glass, blue', barcode: '6110000000011' })
  await openOffice(page, shop, '/admin/stock/receive')
  const scan = await plugInScanner(page)
  await expect(verdict(page)).toContainText('Ready for the delivery')

  await scan(['6110000000011', ...Array(12).fill('BW-2')])
  await expect(page.getByRole('button', { name: /Glass, blue/ })).toBeFocused()
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await expectVerdict(page, 'right', 'Bowl: 12')
  await page.getByLabel('Received: Bowl').fill('2')
  await page.getByLabel('Received: Glass, green').fill('12')
  await page.getByLabel('Supplier reference').fill('BL-77')
  await expectAccessible(page)
  await page.keyboard.press('Control+Enter')
  await expect(toast(page, '14 units received')).toBeVisible()
  expect([await stockOf(glass), await stockOf(bowl)]).toEqual([14, 4])

  await page.getByRole('link', { name: 'Count a shelf' }).click()
  await expect(verdict(page)).toContainText('Ready to count')
  await scan(['BW-2', 'BW-2'])
  await expectVerdict(page, 'right', 'Bowl: 2')
  const order = await (await shop.visitor.signUp()).buy(bowl)
  await page.reload()
  await expect(page.getByLabel('Counted: Bowl')).toHaveValue('2')
  await scan('BW-2')
  await expectVerdict(page, 'right', 'Bowl: 3')
  await step(order, 'packed')
  await page.keyboard.press('Control+Enter')
  await expect(page.getByRole('dialog').getByRole('row', { name: /Bowl/ })).toContainText('−1')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Apply' }).click()
  await expect(toast(page, 'The count is applied')).toBeVisible()
  expect(await stockOf(bowl)).toBe(2)

  await page.getByRole('link', { name: 'Running low' }).click()
  await page.getByRole('link', { name: /Bowl/ }).click()
  await page.getByLabel('Units').fill('1')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('table', { name: 'Movements' }).getByRole('row')).toHaveText([
    /Balance/,
    /Damaged.*−11$/,
    /Count.*−12$/,
    new RegExp(`#${order.number}.*−13$`),
    /BL-77\+24$/,
    /Opening stock.*\+22$/,
  ])
  await expectAccessible(page)
})
