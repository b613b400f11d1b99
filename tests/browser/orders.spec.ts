import type { Page } from '@playwright/test'
import { password } from '../support/client'
import { markPaidAndDelivered, openOrder, orderDrawer, orderRow } from '../support/order-steps'
import {
  expect,
  expectAccessible,
  intercept,
  openOffice,
  shopForFile,
  test,
  toast,
  withoutLiveUpdates,
} from './fixtures'

const shop = shopForFile()

async function placeOrder(name: string, title = 'Tagine') {
  const product = await shop.admin.addProduct({ title, price: 149.9, colors: ['#000000'] })
  const shopper = await shop.visitor.signUp({ name })
  return { product, order: await shopper.buy(product, 2) }
}

const stored = (order) => shop.admin.read(`/orders/${order._id}`)

async function chooseStatus(page: Page, status: string) {
  await page.getByRole('combobox', { name: 'Change status' }).click()
  await page.getByRole('option', { name: status }).click()
  await page.getByRole('button', { name: 'Save' }).click()
}

test('an order is read, stepped, paid and delivered, and a wrong step is undone', async ({ page }) => {
  await openOffice(page, shop)
  await expect(page).toHaveURL(/\/admin\/allorders$/)
  await expect(page.getByText('There is no order.')).toBeVisible()

  const { order, product } = await placeOrder('Nadia <b>Alami</b>', 'Théière inox')
  await page.reload()
  await expect(page.getByRole('link', { name: 'To confirm 1' })).toBeVisible()
  const drawer = await openOrder(page, order.number)
  for (const words of [
    'Nadia <b>Alami</b>',
    '12 rue des Orangers',
    '06 12 34 56 78',
    'Cash',
    'Not paid',
    'Not delivered',
  ]) {
    await expect(drawer).toContainText(words)
  }
  await expect(drawer.getByRole('list', { name: 'Items' })).toHaveText(
    /Théière inox.*Black.*149\.90\sMAD × 2.*299\.80/,
  )
  await expectAccessible(page)

  await drawer.getByRole('button', { name: 'Save' }).click()
  await expect(drawer.getByRole('alert')).toHaveText('Please select a value')

  await test.step('a chosen step takes the place of the usual one, until Esc', async () => {
    await drawer.getByRole('combobox', { name: 'Change status' }).click()
    await page.getByRole('option', { name: 'Cancelled' }).click()
    await expect(drawer.getByRole('button', { name: 'Confirm' })).toBeHidden()
    await drawer.getByRole('radio', { name: 'Fake order' }).press('Escape')
    await expect(drawer.getByRole('button', { name: 'Confirm' })).toBeVisible()
  })

  await test.step("the drawer's keys do nothing from a dialog that lies over it", async () => {
    await page.keyboard.press('Control+p')
    const paper = page.getByRole('radio', { name: 'Packing slip' })
    await expect(paper).toBeFocused()
    for (const key of ['e', 'n', 'Control+Enter']) await page.keyboard.press(key)
    await expect(paper).toBeFocused()
    await page.keyboard.press('Escape')
    await expect(paper).toBeHidden()
  })

  await chooseStatus(page, 'Cancelled')
  await expect(drawer).toContainText('This order is closed')
  await expect(drawer.getByRole('button', { name: /^Mark/ })).toHaveCount(0)
  expect((await shop.admin.read(`/products/${product._id}`)).quantity).toBe(10)

  // The toast does not outlive a reload, but the history does.
  await page.reload()
  await drawer.getByRole('list', { name: 'History' }).getByRole('button', { name: 'Undo' }).click()
  await expect(drawer.getByRole('list', { name: 'History' })).toContainText('Back to “New”')
  expect((await shop.admin.read(`/products/${product._id}`)).quantity).toBe(8)

  await drawer.getByRole('button', { name: 'Confirm' }).dblclick({ delay: 80 })
  await expect(drawer.getByRole('button', { name: 'Mark packed' })).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('link', { name: 'To ship 1' })).toBeVisible()
  expect((await stored(order)).status).toBe('confirmed')

  await markPaidAndDelivered(page, order.number)
  expect(await stored(order)).toMatchObject({ isPaid: true, isDelivered: true })
  await page.keyboard.press('Control+z')
  await expect(orderRow(page, order.number)).toContainText('Confirmed')
  expect(await stored(order)).toMatchObject({ isPaid: true, isDelivered: false })
})

test('orders are worked by keyboard and in bulk, through a stale step and an ended session', async ({
  page,
}) => {
  const { order: first } = await placeOrder('Karim Bennani')
  const { order: second } = await placeOrder('Karim Tazi')
  await withoutLiveUpdates(page)
  await openOffice(page, shop, '/admin/allorders?status=new')
  const grid = page.getByRole('grid', { name: 'Orders' })
  await expect(grid).toBeFocused()

  await page.keyboard.press('/')
  await page.keyboard.type('tazi')
  await expect(page.getByText('1 result')).toBeVisible()
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  const drawer = orderDrawer(page, second.number)
  await expect(drawer.getByRole('button', { name: 'Confirm' })).toBeVisible()
  await page.keyboard.press('Control+Enter')
  await expect(toast(page, `Order #${second.number} is now “Confirmed”.`)).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page).toHaveURL(/allorders\?status=new&q=tazi$/)
  await expect(grid).toBeFocused()
  await page.getByRole('button', { name: 'Clear search and filters' }).click()

  await orderRow(page, first.number).getByRole('checkbox').click()
  await orderRow(page, second.number).getByRole('checkbox').click()
  await chooseStatus(page, 'Shipped')
  await expect(toast(page, '2 orders changed.')).toBeVisible()
  expect([(await stored(first)).status, (await stored(second)).status]).toEqual(['shipped', 'shipped'])

  await shop.admin.must('PUT', `/orders/${first._id}/pay`)
  await page.getByRole('searchbox').fill('karim')
  await page.getByRole('button', { name: 'Payment' }).click()
  await page.getByRole('menuitemcheckbox', { name: 'Not paid' }).click()
  await expect(page.getByText('1 result')).toBeVisible()
  await orderRow(page, second.number).click()
  await expect(drawer.getByRole('group', { name: 'Delivery' })).toContainText('Not delivered')
  await expect(drawer.locator('[aria-current=step]')).toHaveText('Shipped')

  await shop.admin.must('PUT', `/orders/${second._id}/status`, { status: 'delivered' })
  await chooseStatus(page, 'Refused')
  await expect(page.getByText(`order #${second.number} is now “Delivered”`)).toBeVisible()
  await expect(drawer.getByRole('button', { name: 'Mark delivered' })).toHaveCount(0)

  // Were it to end any sooner, a list that is still refreshing could be the first to find out.
  async function endSession(route) {
    await page.context().clearCookies()
    await route.continue()
  }
  await intercept(page, '**/orders/*/pay', endSession, { times: 1 })
  await drawer.getByRole('button', { name: 'Mark paid' }).click()
  await expect(page.getByRole('dialog', { name: 'Log in again' })).toBeVisible()
  await page.getByLabel('Password').fill(password)
  await page.keyboard.press('Enter')
  await expect(toast(page, `Order #${second.number} is paid.`)).toBeVisible()

  await page.goto(page.url().replace(second._id, 'no-such-order'))
  await expect(page.getByText('This order does not exist')).toBeVisible()
})

test('an order that arrives after "select all" is not moved on unseen', async ({ page }) => {
  const { order: seen } = await placeOrder('Salma Idrissi')
  await withoutLiveUpdates(page)
  await openOffice(page, shop, '/admin/allorders?q=idrissi')
  await expect(page.getByText('1 result')).toBeVisible()
  await page.getByRole('columnheader').getByRole('checkbox').click()

  const { order: latecomer } = await placeOrder('Omar Idrissi')
  const statuses = async () => [(await stored(seen)).status, (await stored(latecomer)).status]
  await chooseStatus(page, 'Confirmed')
  await expect(page.getByText('the list is no longer as it was')).toBeVisible()
  await expect(orderRow(page, latecomer.number)).toBeVisible()
  expect(await statuses()).toEqual(['new', 'new'])

  await page.getByRole('button', { name: 'Save' }).click()
  await expect(toast(page, '1 order changed.')).toBeVisible()
  expect(await statuses()).toEqual(['confirmed', 'new'])
})
