import { address } from '../support/client'
import { orderDrawer, orderRow } from '../support/order-steps'
import { expect, expectAccessible, intercept, openOffice, shopForFile, test, toast } from './fixtures'

const shop = shopForFile()

const enter = (name: string, product, fields = {}) =>
  shop.admin.create('/orders', {
    name,
    shippingAddress: address,
    cartItems: [{ productId: product._id, quantity: 1 }],
    ...fields,
  })
const stored = (order) => shop.admin.read(`/orders/${order._id}`)
const step = (order, status: string) => shop.admin.must('PUT', `/orders/${order._id}/status`, { status })

test('a phone order is entered, noted and changed by keyboard alone', async ({ page }) => {
  const { keyboard } = page
  await shop.admin.must('PUT', '/settings', { deliveryFee: 30, cityFees: { Fès: 25 } })
  const tagine = await shop.admin.addProduct({ title: 'Tagine de Safi', colors: ['#24569b', '#b8322e'] })
  const teapot = await shop.admin.addProduct({
    title: 'Théière',
    price: 80,
    quantity: 4,
    barcode: '6111234567895',
  })
  await enter('Nadia Alami', teapot, {
    shippingAddress: { details: '3 derb Sidi Ali', phone: '0661223344', city: 'Fès' },
    language: 'ar',
  })
  await openOffice(page, shop, '/admin/allorders')
  await expect(page.getByRole('grid')).toBeFocused()

  await keyboard.press('n')
  const form = page.getByRole('dialog', { name: 'New order' })
  await expect(form.getByRole('textbox', { name: 'Phone' })).toBeFocused()
  await keyboard.type('+212 661 22 33 44\n')
  const picker = form.getByRole('combobox', { name: 'Products' })
  await expect(picker).toBeFocused()
  await expect(form.getByLabel('Address')).toHaveValue('3 derb Sidi Ali')

  await keyboard.type('6111234567895\n')
  await expect(form.getByRole('listitem', { name: 'Théière' })).toContainText('Available: 3')
  for (const key of ['Escape', 'Tab']) {
    await keyboard.type('no such thing')
    await expect(page.getByRole('option')).toHaveText('No product on sale matches this.')
    await keyboard.press(key)
    await expect(page.getByRole('option')).toHaveCount(0)
    await expect(picker).toHaveValue('')
  }
  await keyboard.press('Shift+Tab')
  await expect(picker).toBeFocused()
  await keyboard.type('safi')
  await expect(page.getByRole('option')).toHaveText(/Tagine de Safi.*In stock: 10/)
  await keyboard.press('Enter')
  await expect(form.getByRole('radio', { name: 'Blue' })).toBeFocused()
  await keyboard.press('ArrowRight')
  await keyboard.type('\n11')
  await expect(form.getByRole('alert')).toHaveText('There is not enough stock: 10 at most.')
  await expectAccessible(page)
  await keyboard.press('Control+a')
  await keyboard.type('2\n')
  await expect(picker).toBeFocused()
  await keyboard.press('Control+Enter')

  await expect(toast(page, 'is placed')).toBeVisible()
  const [order] = await shop.admin.read('/orders')
  expect(order).toMatchObject({
    status: 'confirmed',
    language: 'ar',
    user: { name: 'Nadia Alami' },
    cartItems: [{ quantity: 1 }, { quantity: 2, color: tagine.colors[1] }],
    totalOrderPrice: 305,
  })
  const drawer = orderDrawer(page, order.number)
  const history = drawer.getByRole('list', { name: 'History' })
  await expect(history).toContainText('Taken by phone · Confirmed')
  await keyboard.type('nRing twice\n')
  await expect(history).toContainText('Ring twice')
  await expectAccessible(page)

  await step(order, 'packed')
  await expect(history).toContainText('Packed')
  await keyboard.press('Shift+Tab')
  await keyboard.press('e')
  const edit = page.getByRole('dialog', { name: `Change order #${order.number}` })
  await expect(edit.getByRole('textbox', { name: 'Phone' })).toBeFocused()
  await edit.getByLabel('Address').fill('Mine')
  await edit.getByRole('button', { name: 'Remove Théière' }).press('Enter')
  await shop.admin.must('PUT', `/orders/${order._id}`, {
    name: 'Nadia El Alami',
    shippingAddress: { details: 'Theirs' },
  })
  await keyboard.press('Control+s')
  await page.getByRole('radio', { name: 'Yours Mine' }).press('Space')
  await page.getByRole('button', { name: 'Save with these values' }).press('Enter')

  await expect(toast(page, 'must be packed again')).toBeInViewport({ ratio: 1 })
  await expect(history).toContainText(/Removed Théière · 1 × 80\.00\sMAD/)
  expect(await stored(order)).toMatchObject({
    status: 'confirmed',
    user: { name: 'Nadia El Alami' },
    shippingAddress: { details: 'Mine' },
    totalOrderPrice: 225,
  })
  await history.getByRole('button', { name: 'Undo' }).press('Enter')
  await expect(history).toContainText('Change undone · Packed')

  await drawer.getByRole('button', { name: 'Edit' }).press('Enter')
  await expect(edit.getByLabel('Address')).toHaveValue('Theirs')
  await edit.getByLabel('Address').fill('Next door')
  // Enter takes the first suggestion, so it comes back into sight with new ones.
  await edit.getByLabel('City').fill('a')
  await expect(page.getByRole('option').first()).toBeInViewport({ ratio: 1 })
  await page.getByRole('option').last().scrollIntoViewIfNeeded()
  await expect(page.getByRole('option').first()).not.toBeInViewport()
  await edit.getByLabel('City').fill('e')
  await expect(page.getByRole('option').first()).toBeInViewport({ ratio: 1 })
  await edit.getByLabel('City').fill('kech')
  await expect(page.getByRole('option')).toHaveText(['Marrakech'])
  await expectAccessible(page)
  await keyboard.press('Enter')
  await expect(edit.getByLabel('City')).toHaveValue('Marrakech')
  await keyboard.press('Control+s')
  await expect(toast(page, 'Replace the label')).toBeVisible()
})

test('Enter picks a product whose list has appeared and is not marked yet', async ({ page }) => {
  await shop.admin.addProduct({ title: 'Mortar' })
  await openOffice(page, shop, '/admin/neworder')
  const form = page.getByRole('dialog', { name: 'New order' })
  await expect(form.getByRole('textbox', { name: 'Phone' })).toBeFocused()
  const picker = form.getByRole('combobox', { name: 'Products' })
  await picker.fill('no such thing')
  await expect(page.getByRole('option')).toHaveText('No product on sale matches this.')
  // A real key cannot be aimed between the drawing of the list and the marking of its first option.
  await picker.evaluate((input) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[role=option]')?.textContent.includes('Mortar')) return
      observer.disconnect()
      const enter = { key: 'Enter', keyCode: 13, which: 13, bubbles: true, cancelable: true }
      input.dispatchEvent(new KeyboardEvent('keydown', enter))
    }).observe(document.body, { childList: true, subtree: true })
  })
  await picker.fill('mortar')
  await expect(form.getByRole('listitem', { name: 'Mortar' })).toBeVisible()
})

test('tabs count and filter, and a bulk step offers the orders that can take it', async ({ page }) => {
  const product = await shop.admin.addProduct()
  const [waiting, gone] = [await enter('Omar Berrada', product), await enter('Salma Berrada', product)]
  await openOffice(page, shop, '/admin/allorders?q=berrada')
  await expect(page.getByRole('tab', { name: 'New 2' })).toBeVisible()
  await step(gone, 'shipped')
  await expect(page.getByRole('tab', { name: 'Shipped 1' })).toBeVisible()

  let releaseRows
  const released = new Promise((resolve) => (releaseRows = resolve))
  await intercept(page, /\/orders\?.*limit=100/, (route) => released.then(() => route.continue()))
  await page.getByRole('grid').press('ArrowRight')
  await expect(page).toHaveURL(/q=berrada&status=new$/)
  await expect(page.getByRole('tab', { selected: true })).toHaveText('New 1')
  // The rows are still the last tab's, so there is nothing to select, and the page's text is not meant.
  await expect(page.getByRole('grid')).toHaveAttribute('aria-busy', 'true')
  await page.keyboard.press('Control+a')
  expect(await page.evaluate(() => String(getSelection()))).toBe('')
  releaseRows()
  await expect(page.getByText('1 result', { exact: true })).toBeVisible()
  await page.keyboard.press('ArrowLeft')
  await expect(page.getByText('2 results')).toBeVisible()

  await page.keyboard.press('Control+a')
  await page.getByRole('combobox', { name: 'Change status' }).click()
  await page.getByRole('option', { name: 'Cancelled' }).click()
  await page.getByRole('radio', { name: 'Ordered twice' }).check()
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([`Shipped (1) #${gone.number}`])
  await page.getByRole('button', { name: 'Change the rest (1)' }).click()
  await expect(toast(page, '1 order changed.')).toBeVisible()
  expect(await stored(waiting)).toMatchObject({ status: 'cancelled', reason: 'duplicate' })
})

test("a press just after a colleague's change takes no step that was not meant", async ({ page }) => {
  const product = await shop.admin.addProduct()
  const [older, newer] = [await enter('Karim Tazi', product), await enter('Amal Tazi', product)]
  let now = Date.now()
  await page.clock.setFixedTime(now)
  const notice = toast(page, 'someone has just changed this')

  async function expectHeld(order, status: string) {
    await page.keyboard.press('Control+Enter')
    await page.locator('.ant-notification-notice-close').dispatchEvent('click')
    await expect(notice).toBeHidden()
    expect((await stored(order)).status).toBe(status)
    await page.clock.setFixedTime((now += 2000))
  }

  await openOffice(page, shop, '/admin/allorders?q=tazi&status=new.confirmed')
  await expect(page.getByText('2 results')).toBeVisible()
  await page.getByRole('grid').press('ArrowDown')

  await test.step('another order has taken the row', async () => {
    await step(newer, 'cancelled')
    await expect(orderRow(page, older.number)).toHaveAttribute('data-active', 'true')
    await expectHeld(older, 'new')
  })
  await test.step("the row's next step is another", async () => {
    await step(older, 'confirmed')
    await expect(orderRow(page, older.number)).toContainText('Confirmed')
    await expectHeld(older, 'confirmed')
  })
  await test.step("so is the drawer's", async () => {
    await page.keyboard.press('Enter')
    await expect(orderDrawer(page, older.number).getByRole('button', { name: 'Mark packed' })).toBeVisible()
    await step(older, 'packed')
    await expect(page.getByRole('button', { name: 'Mark shipped' })).toBeVisible()
    await expectHeld(older, 'packed')
    await page.keyboard.press('Control+Enter')
    await expect(toast(page, 'is now “Shipped”')).toBeVisible()
  })
})
