import { text } from 'node:stream/consumers'
import { setTimeout } from 'node:timers/promises'
import type { Locator } from '@playwright/test'
import { orderRow } from '../support/order-steps'
import {
  expect,
  expectAccessible,
  fromAnotherPc,
  intercept,
  openOffice,
  shopForFile,
  test,
  toast,
} from './fixtures'

const shop = shopForFile({ demo: ['--products', '400', '--orders', '0'] })

const topOf = async (row: Locator) => (await row.boundingBox())?.y

test('new orders and colleagues’ changes arrive without moving one’s row, selection or typing', async ({
  page,
}) => {
  const shopper = await shop.visitor.signUp()
  const tagine = await shop.admin.addProduct({ quantity: 50 })
  const setStatus = (order, status: string) =>
    shop.admin.must('PUT', `/orders/${order._id}/status`, { status })
  const first = await shopper.buy(tagine)
  await openOffice(page, shop, '/admin/allorders?status=new')
  await page.mouse.move(0, 0)
  await expect(orderRow(page, first.number)).toBeVisible()

  const second = await shopper.buy(tagine)
  await expect(orderRow(page, second.number)).toHaveAttribute('data-fresh', 'true')
  await expect(orderRow(page, second.number)).toBeInViewport({ ratio: 0.95 })
  await expect(page.getByRole('link', { name: 'To confirm 2' })).toBeVisible()

  await test.step('the row under the pointer stays there, and "select all" does not grow', async () => {
    await page.getByRole('checkbox', { name: 'Select all' }).click()
    const mine = orderRow(page, first.number)
    await mine.hover()
    const top = await topOf(mine)

    await setStatus(second, 'cancelled')
    await expect(page.getByText('1 selected')).toBeVisible()
    expect(await topOf(mine)).toBe(top)

    const late = [await shopper.buy(tagine), await shopper.buy(tagine)]
    await expect(page.getByRole('button', { name: 'Select all 3' })).toBeVisible()
    expect(await topOf(mine)).toBe(top)
    await expect(page.getByRole('button', { name: 'New above: 1' })).toBeVisible()
    await expectAccessible(page)

    await page.getByRole('combobox', { name: 'Change status' }).click()
    await page.getByRole('option', { name: 'Confirmed' }).click()
    await page.getByRole('button', { name: 'Save' }).click()
    await expect(toast(page, '1 order changed.')).toBeVisible()
    for (const { number } of late) await expect(orderRow(page, number)).toBeInViewport({ ratio: 0.95 })
  })

  await test.step('deep in a list, a half-typed cell stays on its record, through a restart', async () => {
    await page.getByRole('link', { name: 'Products', exact: true }).click()
    await expect(page.getByText('401 results')).toBeVisible()
    await page.getByRole('grid').focus()
    for (const key of ['End', ...Array(3).fill('ArrowUp')]) await page.keyboard.press(key)
    const [mine] = await shop.admin.read('/products?limit=1&page=398')
    const row = page.getByRole('row').filter({ hasText: mine.sku })
    await expect(row).toHaveAttribute('data-active', 'true')
    await row.locator('[data-column="4"]').click()
    await page.keyboard.type('12')
    const top = await topOf(row)

    await shop.stop()
    await expect(page.getByText('Reconnecting…')).toBeVisible()
    await shop.start()
    for (let made = 0; made < 12; made++) await shop.admin.addProduct()
    await expect(page.getByText('413 results')).toBeVisible()
    await expect(page.getByText('Reconnecting…')).toBeHidden()
    await expect(row).toHaveAttribute('data-active', 'true')
    expect(await topOf(row)).toBe(top)

    await page.keyboard.type('3')
    await page.keyboard.press('Enter')
    await page.keyboard.press('ControlOrMeta+s')
    await expect.poll(async () => (await shop.admin.read(`/products/${mine._id}`)).price).toBe(123)
  })

  await test.step('in a slow list, one’s own change is not marked as a colleague’s', async () => {
    await shop.admin.addProduct({ title: 'Berrad', quantity: 0 })
    await page.goto(`${fromAnotherPc(shop.url)}/admin/allproducts?q=berrad`)
    const row = page.getByRole('grid').getByRole('row', { name: 'Berrad' })
    await row.getByRole('checkbox').click()
    await page.getByRole('button', { name: 'Adjust stock' }).click()
    await page.getByLabel('Units').fill('700')
    await intercept(page, '**/products?*', (route) => setTimeout(500).then(() => route.continue()))
    await page.getByRole('button', { name: 'Apply to 1 product' }).click()
    await expect(row).toContainText('700')
    expect(await row.getAttribute('data-fresh')).not.toBe('true')
    await page.unrouteAll({ behavior: 'wait' })
  })

  await test.step('a form follows the shop until something is typed in it', async () => {
    await page.goto(`${fromAnotherPc(shop.url)}/admin/editproduct/${tagine._id}`)
    const title = page.getByLabel('Product Name')
    await expect(title).toHaveValue(tagine.title)
    await shop.admin.must('PUT', `/products/${tagine._id}`, { title: 'Renamed once' })
    await expect(title).toHaveValue('Renamed once')
    await title.fill('Half typed')
    await shop.admin.must('PUT', `/products/${tagine._id}`, { title: 'Renamed twice' })
    await expect(page.getByRole('dialog')).toContainText('Renamed twice')
    await expect(title).toHaveValue('Half typed')
  })
})

test('tabs share one stream, and a list is exported as it is on screen', async ({ page, context }) => {
  const streams = new Set()
  context.on('request', (request) => request.url().endsWith('/events') && streams.add(request))
  context.on('requestfailed', (request) => streams.delete(request))
  await openOffice(page, shop, '/admin/allproducts?q=kilim&sort=-price')
  const otherTab = await context.newPage()
  await otherTab.goto(`${fromAnotherPc(shop.url)}/admin/allproducts?q=kilim`)
  await expect(otherTab.getByText('Nothing matches')).toBeVisible()

  await shop.admin.addProduct({ title: 'Kilim small', price: 300 })
  for (const tab of [page, otherTab]) await expect(tab.getByText('1 result')).toBeVisible()
  await expect.poll(() => streams.size).toBe(1)
  await otherTab.close({ runBeforeUnload: true })
  await shop.admin.addProduct({ title: 'Kilim large', price: 900 })
  await expect(page.getByText('2 results')).toBeVisible()

  async function exportCsv() {
    await page.getByRole('button', { name: 'Export' }).click()
    await expect(page.getByRole('menuitem').and(page.locator(':focus'))).toBeVisible()
    await page.getByRole('menuitem', { name: /CSV/ }).press('Enter')
    await expect(page.getByRole('menu')).toBeHidden()
    await expect(page.getByRole('button', { name: 'Export' })).toBeFocused()
  }
  const downloads = []
  page.on('download', (download) => downloads.push(download))

  await intercept(page, '**/export?*', () => {}, { times: 1 })
  await exportCsv()
  await toast(page, 'Preparing the export').getByRole('button', { name: 'Cancel' }).click()
  await expect(toast(page, 'Preparing the export')).toBeHidden()

  const refusal = { status: 403, json: { code: 'forbidden' } }
  await intercept(page, '**/export?*', (route) => route.fulfill(refusal), { times: 1 })
  await exportCsv()
  await expect(page.getByRole('alert')).toBeVisible()

  await exportCsv()
  await expect(toast(page, 'The list has been exported')).toBeVisible()
  await expect.poll(() => downloads.length).toBe(1)
  expect(downloads[0].suggestedFilename()).toMatch(/^Products \d{4}-\d\d-\d\d\.csv$/)
  const csv = await text(await downloads[0].createReadStream())
  expect(csv.match(/Kilim \w+|Tagine/g)).toEqual(['Kilim large', 'Kilim small'])
})
