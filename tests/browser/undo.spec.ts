import { readFileSync } from 'node:fs'
import { expect, expectAccessible, openOffice, shopForFile, test, toast } from './fixtures'

const shop = shopForFile()

test('a sale is previewed, applied, undone around a conflict, and finished from the activity', async ({
  page,
}) => {
  const { admin } = shop
  const teapot = await admin.addProduct({ title: 'Teapot', price: 200 })
  await admin.addProduct({ title: 'Lantern', price: 80 })
  await admin.addProduct({ title: 'Spoon', price: 15 })
  const prices = async () => (await admin.read('/products?sort=createdAt')).map(({ price }) => price)
  const dialog = page.getByRole('dialog').last()
  await openOffice(page, shop, '/admin/allproducts')

  await page.getByRole('checkbox', { name: 'Select all' }).click()
  await page.getByRole('button', { name: 'Prices' }).click()
  await page.getByRole('menuitem', { name: 'Start a sale' }).click()
  await dialog.getByText('MAD').click()
  await dialog.getByLabel('Amount').fill('20')
  await expect(dialog.getByRole('row', { name: /Teapot/ })).toContainText(/200.00.MAD180.00.MAD/)
  await dialog.getByText('Cannot change: 1').click()
  await expect(dialog.getByRole('row', { name: /Spoon/ })).toContainText('The price must stay above 0.')
  await expectAccessible(page)

  await admin.put(`/products/${teapot._id}`, { price: 220 })
  await dialog.getByLabel('Amount').press('Enter')
  await expect(dialog.getByRole('alert')).toContainText(/Teapot.*200.00.*220.00/)
  await page.getByRole('button', { name: 'Apply to 2 products' }).click()
  await expect(toast(page, 'Put 2 products on sale.')).toBeVisible()
  expect(await prices()).toEqual([200, 60, 15])

  await page.keyboard.press('Control+z')
  await expect(toast(page, 'The change was undone.')).toContainText('Put 2 products on sale.')
  expect(await prices()).toEqual([220, 80, 15])
  await page.keyboard.press('Control+Shift+z')
  await expect(toast(page, 'The change was redone.')).toBeVisible()

  const later = await admin.put(`/products/${teapot._id}`, { price: 199 })
  await page.keyboard.press('Control+z')
  await expect(dialog.getByRole('listitem')).toHaveText([/Teapot.*Price.*200.00.*199.00/])
  await dialog.getByRole('button', { name: 'Undo the rest (1)' }).click()
  await expect.poll(prices).toEqual([199, 80, 15])

  await admin.must('POST', `/activity/${later.activity}/undo`)
  await page.getByRole('link', { name: 'Activity' }).click()
  await page
    .getByRole('row', { name: /Partly undone/ })
    .last()
    .getByText('Sale started')
    .click()
  await expect(dialog.getByRole('row', { name: /Lantern/ })).toContainText(/80.00.MAD60.00.MAD/)
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Undo the remaining rows' }).click()
  await expect(dialog.getByRole('button', { name: 'Redo' })).toBeVisible()
  expect(await prices()).toEqual([220, 80, 15])

  await page.keyboard.press('Escape')
  await page.getByRole('link', { name: 'Products', exact: true }).click()
  await page
    .getByRole('row', { name: /Lantern/ })
    .getByRole('button', { name: 'Edit' })
    .click()
  await page.getByRole('button', { name: 'History' }).click()
  await expect(page.getByRole('list', { name: 'History' }).getByRole('listitem')).toContainText([
    /Undo: Sale started/,
    /Redo: Sale started/,
    /Undo: Sale started/,
    /Sale startedPrice 80.00.MAD → 60.00.MAD/,
    /AddedOwner/,
  ])
})

test('a batch of codes is generated, saved, and undone as one', async ({ page }) => {
  await openOffice(page, shop, '/admin/addcoupon')
  await page.getByRole('button', { name: 'Generate codes' }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Number of Codes').fill('25')
  await dialog.getByLabel('Expiration Date').fill('31/12/2099')
  await dialog.getByLabel('Coupon Discount Percentage').fill('12,5')
  await dialog.getByLabel('Coupon Discount Percentage').press('Enter')

  const saving = page.waitForEvent('download')
  await dialog.getByRole('button', { name: 'Save as CSV' }).click()
  const lines = readFileSync(await (await saving).path(), 'utf8')
    .trim()
    .split('\r\n')
  const coupons = await shop.admin.read('/coupon?discount=12.5&sort=createdAt')
  expect(lines).toEqual(['Code', ...coupons.map(({ name }) => name)])
  expect(coupons).toHaveLength(25)

  await page.keyboard.press('Escape')
  await expect(dialog).toHaveCount(0)
  await page.keyboard.press('Control+z')
  await expect(page.getByText('No Coupons Available')).toBeVisible()
})
