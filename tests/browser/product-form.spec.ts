import type { Locator, Page } from '@playwright/test'
import { photo } from '../support/picture-fixtures'
import { choose, createFromForm, fillDetails, pickFiles, productForm, tagine } from '../support/product-steps'
import { expect, expectAccessible, intercept, openOffice, shopForFile, test } from './fixtures'

const shop = shopForFile()

test.beforeAll(async () => {
  const phones = await shop.admin.create('/categories', { name: 'Phones' })
  const perfumes = await shop.admin.create('/categories', { name: 'Perfumes' })
  await shop.admin.create('/subCategories', { name: 'Android', category: phones._id })
  await shop.admin.create('/subCategories', { name: 'Oud', category: perfumes._id })
  await shop.admin.create('/brand', { name: 'Zellige' })
})

const productsNamed = (title: string) => shop.admin.read(`/products?keyword=${encodeURIComponent(title)}`)
const saveButton = (form: Locator) => form.getByRole('button', { name: 'Save Changes' })
const isWrite = (request) => request.method() !== 'GET' && request.url().includes('/api/v1/products')

async function fillNewProduct(page: Page, title: string, quantity = tagine.quantity) {
  const form = productForm(page)
  await fillDetails(form, { ...tagine, title, quantity })
  await pickFiles(form.getByRole('button', { name: 'ADD IMAGE' }), await photo('front.jpg'))
  await page.getByRole('button', { name: 'Crop', exact: true }).click()
  await choose(form.getByLabel('Main Category'), 'Phones')
  await choose(form.getByLabel('Brand', { exact: true }), 'Zellige')
  return form
}

async function addColor(form: Locator, name: string) {
  await form.getByRole('button', { name: 'Add colour' }).click()
  await form.page().getByRole('group', { name: 'Colour picker' }).getByRole('button', { name }).click()
}

test('a new product is saved and previewed, and the preview follows an edit', async ({ page }) => {
  await openOffice(page, shop, '/admin/addproduct')
  await expect(productForm(page).getByLabel('Product Name')).toBeFocused()
  const form = await fillNewProduct(page, tagine.title)
  const opening = page.waitForEvent('popup')
  await form.getByRole('button', { name: 'Save and preview' }).click()
  const storefront = (await opening).frameLocator('iframe')
  await expect(storefront.getByRole('heading', { name: tagine.title })).toBeVisible()
  expect(await productsNamed(tagine.title)).toMatchObject([
    { price: 249.9, quantity: 12, category: { name: 'Phones' }, brand: { name: 'Zellige' } },
  ])

  await storefront.getByRole('link', { name: 'Phones' }).first().click()
  await expect(storefront.getByRole('heading', { name: 'Phones', level: 1 })).toBeVisible()
  await page.getByRole('gridcell', { name: tagine.title, exact: true }).click()
  await form.getByRole('button', { name: 'Preview' }).click()
  await expect(storefront.getByRole('heading', { name: tagine.title, level: 1 })).toBeVisible()
  await form.getByLabel('Product Name').fill('Fez clay tagine')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Modified successfully')).toBeVisible()
  await expect(storefront.getByRole('heading', { name: 'Fez clay tagine', level: 1 })).toBeVisible()
})

test('the add form says what is wrong at each field, and then saves every field once', async ({ page }) => {
  await shop.admin.addProduct({ sku: 'TAKEN' })
  await openOffice(page, shop, '/admin/addproduct')
  const form = productForm(page)
  const writes: string[] = []
  page.on('request', (request) => isWrite(request) && writes.push(request.url()))

  await saveButton(form).click()
  await expect(form.getByText('Complete entering all information.')).toBeVisible()
  await expect(form.getByLabel('Product Name')).toBeFocused()
  await expect(form.getByText('Add at least one image.')).toBeVisible()
  await expectAccessible(page)

  await fillDetails(form, { title: 'ab', description: 'Too short', price: '0', quantity: '1.5' })
  await expect(form.getByLabel('Product Name')).toHaveAccessibleDescription('Enter at least 3 characters.')
  await expect(form.getByLabel('Product Description')).toHaveAccessibleDescription(
    'Enter at least 20 characters.',
  )
  await expect(form.getByLabel('Current Price')).toHaveAccessibleDescription('This must be above 0.')
  await expect(form.getByLabel('Available Quantity')).toHaveAccessibleDescription(
    'Enter a whole number, 0 or more.',
  )

  const title = '<b>Oud</b> عطر'
  await fillNewProduct(page, title)
  await choose(form.getByLabel('Subcategory'), 'Android')
  await choose(form.getByLabel('Main Category'), 'Perfumes')
  await expect(form.getByText('Android')).toBeHidden()
  await choose(form.getByLabel('Subcategory'), 'Oud')
  await createFromForm(form, 'sub-category', 'Musk')
  await form.getByLabel('Price Before Discount').fill('1 299,00')
  await form.getByLabel('Cost').fill('80')
  await form.getByLabel('SKU').fill('TAKEN')
  await choose(form.getByLabel('Status'), 'Draft')
  // What a scanner set to the US layout types on a French keyboard.
  await form.getByRole('textbox', { name: 'Barcode' }).fill(`-&&&é"'(-è_ç(`)
  await page.keyboard.press('Enter')
  await form.getByRole('button', { name: 'Add colour' }).click()
  await expect(form.getByRole('slider', { name: 'Hue' })).toBeVisible()
  await form.getByRole('textbox', { name: 'Colour code' }).fill('123abc')
  await page.keyboard.press('Enter')
  await form.getByRole('button', { name: 'Remove #123abc' }).click()
  await addColor(form, 'Gold')
  await addColor(form, 'Navy')
  await form.getByRole('button', { name: 'Remove Gold' }).click()

  await saveButton(form).click()
  await expect(form.getByText('You should add more than one color.')).toBeVisible()
  expect(writes).toEqual([])
  await form.getByRole('button', { name: 'Save anyway' }).click()
  await expect(form.getByLabel('SKU')).toHaveAccessibleDescription('Another product already has this SKU.')

  await form.getByLabel('SKU').fill('0042')
  await saveButton(form).dblclick()
  await expect(page.getByRole('gridcell', { name: title, exact: true })).toBeVisible()
  const [product, ...copies] = await productsNamed(title)
  expect(copies).toEqual([])
  expect(product).toMatchObject({
    priceAfterDescount: 1299,
    cost: 80,
    sku: '0042',
    barcode: '6111234567895',
    status: 'draft',
    colors: ['#1a2a55'],
    category: { name: 'Perfumes' },
  })
  expect(product.subCategories.map(({ name }) => name).toSorted()).toEqual(['Musk', 'Oud'])
})

test('a lost connection keeps the form, and a lost answer makes no second product', async ({ page }) => {
  await openOffice(page, shop, '/admin/addproduct')
  const form = await fillNewProduct(page, 'Copper kettle')
  const cutOff = form.getByText('There is a problem with the internet connection.')

  await shop.stop()
  await saveButton(form).click()
  await expect(cutOff).toBeVisible()
  await shop.start()

  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Keep editing' }).click()
  await expect(form.getByLabel('Product Name')).toHaveValue('Copper kettle')

  // The shop gets the product, but its answer never arrives.
  await intercept(
    page,
    '**/api/v1/products',
    async (route) => {
      const request = route.request()
      const key = { 'idempotency-key': request.headers()['idempotency-key'] }
      await shop.admin.post('/products', request.postDataJSON(), key)
      await route.abort()
    },
    { times: 1 },
  )
  const answerLost = page.waitForEvent('requestfailed', isWrite)
  await saveButton(form).click()
  await answerLost
  await expect(cutOff).toBeVisible()

  await form.getByLabel('Current Price').fill('300')
  await saveButton(form).click()
  await expect(form).toBeHidden()
  expect(await productsNamed('Copper kettle')).toMatchObject([{ price: 300, quantity: 12 }])
})

test('an edit leaves a sale alone, and stops at a colleague’s change to the same field', async ({ page }) => {
  const product = await shop.admin.addProduct({ title: 'Teapot', quantity: 8 })
  const path = `/products/${product._id}`
  await openOffice(page, shop, `/admin/editproduct/${product._id}`)
  const form = productForm(page)
  const quantity = form.getByLabel('Available Quantity')

  await expect(quantity).toHaveValue('8')
  await form.getByLabel('Product Name').fill('Silver teapot')
  await (await shop.visitor.signUp()).buy(product, 3)
  const sending = page.waitForRequest(isWrite)
  await page.keyboard.press('Enter')
  expect((await sending).postDataJSON()).toEqual({ title: 'Silver teapot', was: { title: 'Teapot' } })
  await expect(form).toBeHidden()
  expect(await shop.admin.read(path)).toMatchObject({ title: 'Silver teapot', quantity: 5 })

  await page.getByRole('gridcell', { name: 'Silver teapot', exact: true }).click()
  await expect(quantity).toHaveValue('5')
  await quantity.fill('6')
  await shop.admin.must('PUT', path, { quantity: 12, price: 150 })
  await form.getByLabel('Current Price').fill('120')
  await form.getByLabel('SKU').fill('TEA-1')
  await saveButton(form).click()

  const conflict = page.getByRole('dialog', { name: 'This changed while you were editing' })
  await expect(conflict.getByRole('radio', { name: 'Now in the shop 12' })).toBeVisible()
  expect(await shop.admin.read(path)).toMatchObject({ quantity: 12, price: 150 })
  await conflict.getByRole('radio', { name: 'Yours 6' }).check()
  await conflict.getByRole('radio', { name: /Now in the shop.*150/ }).check()
  await conflict.getByRole('button', { name: 'Save with these values' }).click()
  await expect(form).toBeHidden()
  expect(await shop.admin.read(path)).toMatchObject({ quantity: 6, price: 150, sku: 'TEA-1' })
})

test('the warehouse changes only the stock, and photo staff add drafts', async ({ page }) => {
  const product = await shop.admin.addProduct({ title: 'Couscoussier', cost: 40 })
  const [warehouse, photographer] = [
    await shop.admin.addStaff('warehouse'),
    await shop.admin.addStaff('photo'),
  ]
  await openOffice(page, shop, `/admin/editproduct/${product._id}`, warehouse.user.email)
  const form = productForm(page)

  await expect(form.getByLabel('Current Price')).toBeDisabled()
  await expect(form.getByRole('button', { name: 'ADD IMAGE' })).toBeDisabled()
  await expect(form.getByLabel('Cost')).toBeHidden()
  await form.getByLabel('Available Quantity').fill('30')
  await page.keyboard.press('Enter')
  await expect(form).toBeHidden()
  expect(await shop.admin.read(`/products/${product._id}`)).toMatchObject({ quantity: 30, cost: 40 })

  await page.context().clearCookies()
  await openOffice(page, shop, '/admin/addproduct', photographer.user.email)
  await expect(form.getByLabel('Status')).toBeDisabled()
  await expect(form.getByLabel('Available Quantity')).toBeDisabled()
  await expect(form.getByRole('button', { name: 'New brand' })).toBeHidden()
  await fillNewProduct(page, 'Brass tray', '')
  await saveButton(form).click()
  await expect(form).toBeHidden()
  expect(await productsNamed('Brass tray')).toMatchObject([{ status: 'draft', quantity: 0 }])
})
