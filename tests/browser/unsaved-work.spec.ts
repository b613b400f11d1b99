import type { Page } from '@playwright/test'
import { openList } from '../support/main-job'
import { productForm } from '../support/product-steps'
import {
  discardQuestion,
  expect,
  holdCalls,
  intercept,
  openOffice,
  shopForFile,
  test,
  toast,
} from './fixtures'

const shop = shopForFile()

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const storedName = async () => (await shop.admin.read('/settings')).settings.name

test('the question about unsaved work ends once a save under way has kept it all', async ({ page }) => {
  const product = await shop.admin.addProduct({ title: 'Teapot' })
  await openOffice(page, shop, '/admin/settings/shop')
  const nextSave = await holdCalls(page)
  const name = page.getByLabel('Shop name')
  async function beginSaving(text: string) {
    await name.fill(text)
    await button(page, 'Save Changes').click()
    return nextSave()
  }

  await test.step('it stays if the save fails', async () => {
    const save = await beginSaving('Dar Lost')
    await openList(page, 'Orders')
    await expect(discardQuestion(page)).toBeVisible()
    await save.abort()
    await expect(page.getByText('Everything you entered is still here.')).toBeVisible()
    await button(page, 'Keep editing').click()
    await expect(name).toHaveValue('Dar Lost')
  })

  await test.step('it stays for what was typed during the save', async () => {
    const save = await beginSaving('Dar')
    await name.fill('Dar Amal')
    await openList(page, 'Orders')
    await expect(discardQuestion(page)).toBeVisible()
    await save.continue()
    await expect(toast(page, 'The settings are saved.')).toBeVisible()
    await button(page, 'Keep editing').click()
    await expect(name).toHaveValue('Dar Amal')
  })

  await test.step('whoever chose to stay is not sent away by a later save', async () => {
    await (await beginSaving('Dar Amal')).continue()
    await expect(page.getByText('Not saved yet')).toBeHidden()
    await expect(page).toHaveURL(/settings\/shop$/)
  })

  await test.step('a link is followed', async () => {
    const save = await beginSaving('Dar Linked')
    await openList(page, 'Products')
    await expect(discardQuestion(page)).toBeVisible()
    await save.continue()
    await expect(page.getByRole('row', { name: /Teapot/ })).toBeVisible()
    await expect(discardQuestion(page)).toBeHidden()
    expect(await storedName()).toBe('Dar Linked')
  })

  await test.step('a drawer closes', async () => {
    await page.getByText('Teapot').click()
    await productForm(page).getByLabel('Product Name').fill('Silver teapot')
    await button(page, 'Save Changes').click()
    const save = await nextSave()
    await button(page, 'Cancel').click()
    await expect(discardQuestion(page)).toBeVisible()
    await save.continue()
    await expect(discardQuestion(page)).toBeHidden()
    await expect(productForm(page)).toBeHidden()
    expect(await shop.admin.read(`/products/${product._id}`)).toMatchObject({ title: 'Silver teapot' })
  })

  await test.step('logging out goes on', async () => {
    await openList(page, 'Settings')
    await expect(name).toHaveValue('Dar Linked')
    const save = await beginSaving('Dar Out')
    await page
      .getByRole('complementary')
      .getByRole('button', { name: /Admin$/ })
      .click()
    await page.getByRole('menuitem', { name: 'Log out' }).click()
    await expect(discardQuestion(page)).toBeVisible()
    await save.continue()
    await expect(page.getByRole('heading', { name: 'Log in to the office' })).toBeVisible()
    expect(await storedName()).toBe('Dar Out')
  })
})

test('a cell that waits for its list of names is unsaved work', async ({ page }) => {
  await shop.admin.create('/brand', { name: 'Atlas' })
  await shop.admin.addProduct({ title: 'Lantern' })
  await openOffice(page, shop, '/admin/allproducts?keyword=Lantern')
  let releaseBrands
  const released = new Promise((resolve) => (releaseBrands = resolve))
  await intercept(page, /\/brand\?.*limit=500/, (route) => released.then(() => route.continue()))

  const brand = page.getByRole('row', { name: /Lantern/ }).locator('[data-column="3"]')
  await brand.click()
  await page.keyboard.type('Atlas\n')
  // Cards have no place for it.
  await expect(page.getByRole('radio', { name: 'Cards' })).toBeDisabled()
  await openList(page, 'Orders')
  await expect(discardQuestion(page)).toBeVisible()
  releaseBrands()
  await expect(brand).toHaveText('Atlas')
  await button(page, 'Keep editing').click()
  await expect(page.getByRole('toolbar', { name: 'Unsaved edits' })).toBeVisible()
})

test('logging out from the palette goes on after the question', async ({ page }) => {
  await openOffice(page, shop, '/admin/settings/shop')
  const nextSave = await holdCalls(page)
  await page.getByLabel('Shop name').fill('Dar Palette')
  await button(page, 'Save Changes').click()
  const save = await nextSave()
  await page.keyboard.press('Control+k')
  await page.getByRole('option', { name: 'Log out' }).click()
  await expect(discardQuestion(page)).toBeVisible()
  await save.continue()
  await expect(page.getByRole('heading', { name: 'Log in to the office' })).toBeVisible()
  expect(await storedName()).toBe('Dar Palette')
})

test('a return that is half counted is unsaved work', async ({ page }) => {
  const order = await (await shop.visitor.signUp()).buy(await shop.admin.addProduct({ title: 'Kettle' }))
  for (const status of ['shipped', 'delivered'])
    await shop.admin.must('PUT', `/orders/${order._id}/status`, { status })
  await openOffice(page, shop, `/admin/returns?order=${order._id}`)
  const writtenOff = page.getByLabel('Written off: Kettle')
  await writtenOff.fill('1')
  await openList(page, 'Products')
  await button(page, 'Keep editing').click()
  await expect(writtenOff).toHaveValue('1')
})

test('a saved drawer gives way to the page that was asked for during its save', async ({ page }) => {
  const product = await shop.admin.addProduct({ title: 'Rug' })
  await openOffice(page, shop, `/admin/editproduct/${product._id}`)
  const nextSave = await holdCalls(page)
  await productForm(page).getByLabel('Product Name').fill('Wool rug')
  await button(page, 'Save Changes').click()
  const save = await nextSave()
  await page.keyboard.press('Control+k')
  await page.getByRole('option', { name: 'Coupons', exact: true }).click()
  await expect(discardQuestion(page)).toBeVisible()
  await save.continue()
  await expect(page).toHaveURL(/addcoupon$/)
  await expect(discardQuestion(page)).toBeHidden()
})
