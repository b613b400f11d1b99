import { orderDrawer } from '../support/order-steps'
import {
  expect,
  expectAccessible,
  fillSignIn,
  fromAnotherPc,
  intercept,
  openOffice,
  shopForFile,
  test,
} from './fixtures'

const shop = shopForFile()
let order

test.beforeAll(async () => {
  const product = await shop.admin.addProduct({ title: 'Théière inox' })
  order = await (await shop.visitor.signUp({ name: 'Nadia Alami' })).buy(product)
})

test('Ctrl+K finds orders, products and commands, and ? lists the shortcuts', async ({ page }) => {
  await openOffice(page, shop)
  async function find(words: string, expected: string) {
    await page.keyboard.press('Control+k')
    await page.keyboard.type(words)
    await expect(page.getByRole('option', { selected: true })).toContainText(expected)
    await page.keyboard.press('Enter')
  }

  await find(`#${order.number}`, 'Nadia Alami')
  await expect(orderDrawer(page, order.number)).toBeVisible()
  await find('theiere', 'Théière inox')
  await page.getByLabel('Product Name').fill('Not saved yet')

  await find('log out', 'Log out')
  await page.getByRole('button', { name: 'Keep editing' }).click()
  await expect(page.getByLabel('Product Name')).toHaveValue('Not saved yet')
  await find('backups', 'Settings · Backups')
  await page.getByRole('button', { name: 'Discard' }).click()
  await expect(page.getByRole('button', { name: 'Back up now' })).toBeVisible()
  await page.getByRole('button', { name: 'Back up now' }).focus()
  await find('couriers', 'Couriers')
  await expect(page.getByRole('heading', { name: 'Couriers', level: 1 })).toBeVisible()
  await expect(page.getByRole('main')).toBeFocused()
  await find('coupons', 'Coupons')
  await expect(page.getByText('No Coupons Available')).toBeVisible()

  await page.getByRole('grid').press('?')
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(
    /Take the next step.*No answer.*Import a statement/,
  )
  await page.keyboard.press('Control+k')
  await expect(page.getByRole('option', { name: 'Add product' })).toBeVisible()
  await expectAccessible(page)
  await page.keyboard.press('Escape')

  // A proxy answers for a shop that is down, and leaves the cookie as it is.
  await intercept(page, '**/auth/logout', (route) => route.fulfill({ status: 502 }), { times: 1 })
  await find('log out', 'Log out')
  await expect(page.getByText('you are still logged in')).toBeVisible()

  await find('log out', 'Log out')
  await expect(page.getByRole('button', { name: 'Log in' })).toBeVisible()
})

test('each role is offered only what it may use', async ({ page }) => {
  const photo = await shop.admin.addStaff('photo')
  const warehouse = await shop.admin.addStaff('warehouse')
  const links = page.getByRole('navigation').getByRole('link')

  await page.goto(`${fromAnotherPc(shop.url)}/admin/orders/${order._id}`)
  await fillSignIn(page, photo.user.email, 'wrong password')
  await expect(page.getByText('Incorrect password or email')).toBeVisible()
  await expectAccessible(page)
  await fillSignIn(page, photo.user.email)
  await expect(page.getByText('Your role cannot open this page')).toBeVisible()
  await expect(page).toHaveTitle('Your role cannot open this page · Hanout')
  await expect(page.getByRole('main')).toBeFocused()
  await page.getByRole('button', { name: 'Back to the office' }).click()
  await expect(page.getByRole('row', { name: 'Théière inox' })).toBeVisible()
  await expect(links).toHaveText(['Products', 'Drafts', 'Out of stock', 'Photo studio', 'Activity'])
  await expect(page.getByRole('button', { name: 'Delete' })).toHaveCount(0)
  await expect(page.getByRole('checkbox')).toHaveCount(0)

  await page.getByRole('button', { name: 'The photo' }).click()
  await page.getByRole('menuitem', { name: 'Log out' }).click()
  await fillSignIn(page, warehouse.user.email)
  await expect(links).toContainText([
    'Today',
    'Orders',
    'To confirm',
    'To ship',
    'Calls',
    'Customers',
    'Packing',
    'Stock',
    'Couriers',
    'Products',
    'Drafts',
    'Out of stock',
    'Activity',
  ])
  await expect(links).toHaveCount(13)
  await expect(page.getByRole('row', { name: 'Théière inox' })).toBeVisible()
  await expect(page.getByRole('button', { name: 'Add product' })).toHaveCount(0)
})

test('menus hand the keyboard back, and at 200% zoom every button and row is in reach', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 })
  await openOffice(page, shop, '/admin/allproducts')
  await expect(page.getByRole('button', { name: 'Add product' })).toBeInViewport({ ratio: 1 })
  await expect(page.getByRole('gridcell', { name: 'Théière inox', exact: true })).toBeInViewport()

  const status = page.getByRole('button', { name: /^Status/, expanded: false })
  await status.press('Enter')
  await expect(page.getByRole('menuitemcheckbox', { name: 'Active' })).toBeFocused()
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expect(status).toBeFocused()

  const price = page.getByRole('button', { name: /^Price/, expanded: false })
  await price.press('Enter')
  await expect(page.getByLabel('From', { exact: true })).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(price).toBeFocused()

  const user = page.getByRole('button', { name: 'Owner' })
  await user.press('Enter')
  await page.getByRole('menuitem', { name: 'Copy diagnostics' }).press('Enter')
  await page.getByRole('dialog', { name: 'Diagnostics' }).getByRole('button', { name: 'Close' }).click()
  await expect(user).toBeFocused()

  await page.getByRole('button', { name: 'Jump past the menu' }).press('Enter')
  await page.keyboard.press('Tab')
  await expect(page.getByRole('button', { name: 'Views' })).toBeFocused()

  await page.getByRole('button', { name: 'Columns' }).press('Enter')
  await expect(page.getByRole('dialog', { name: 'Columns' })).toBeInViewport({ ratio: 1 })
  await page.keyboard.press('Escape')

  await page.getByRole('checkbox', { name: 'Select all' }).click()
  await page.getByRole('button', { name: 'Adjust stock' }).click()
  await page.getByLabel('Units').fill('3')
  const previewed = page.getByRole('dialog').getByRole('row', { name: /Théière inox/ })
  await expect(previewed).toBeInViewport({ ratio: 0.9 })
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Deselect' }).click()

  await page.getByRole('button', { name: 'Add product' }).click()
  await page.getByRole('button', { name: 'Add colour' }).press('Enter')
  await expect(page.getByRole('group', { name: 'Colour picker' })).toBeInViewport({ ratio: 1 })
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Cancel' }).click()

  await page.getByRole('gridcell', { name: /MAD/ }).click()
  await page.keyboard.type('dear\n')
  const saveBar = page.getByRole('toolbar').filter({ has: page.getByRole('alert') })
  await expect(saveBar.getByRole('alert')).toBeInViewport({ ratio: 0.9 })
  await expect(saveBar.getByRole('button', { name: /^Save/ })).toBeInViewport({ ratio: 0.9 })
})

test('in Arabic and in the dark, the office runs from right to left', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' })
  await openOffice(page, shop)
  await page.getByRole('button', { name: 'Owner' }).click()
  await page.getByRole('menuitem', { name: 'العربية' }).click()
  await page.reload()

  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl')
  const startOf = async (locator) => (await locator.boundingBox()).x
  const grid = page.getByRole('grid', { name: 'الطلبات' })
  expect(await startOf(page.getByRole('navigation'))).toBeGreaterThan(await startOf(grid))
  await expect(grid.getByText('06 12 34 56 78')).toHaveCSS('direction', 'ltr')
  await expectAccessible(page)

  await grid.getByText('Nadia Alami').click()
  const drawer = page.getByRole('dialog', { name: `الطلب رقم ${order.number}` })
  await expect(drawer).toContainText('غير مدفوع')
  await expect.poll(() => startOf(drawer)).toBe(0)
  await expectAccessible(page)

  await page.goto(`${fromAnotherPc(shop.url)}/admin/allproducts?status=active.draft`)
  await expect(page.getByRole('button', { name: 'نشط، مسودة' })).toBeVisible()
})
