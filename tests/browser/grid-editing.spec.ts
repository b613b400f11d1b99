import type { Page } from '@playwright/test'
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

const total = 1200
const shop = shopForFile({ demo: ['--products', String(total), '--orders', '0'] })

/** Without the placeholders of a list that is loading, whose cells take no click. */
const rowsOf = (page: Page) =>
  page.getByRole('rowgroup').getByRole('row').and(page.locator('[aria-busy=false]'))
const saveBar = (page: Page) => page.getByRole('toolbar', { name: 'Unsaved edits' })

const productColumns = ['title', 'sku', 'category', 'brand', 'price', 'stock', 'sold', 'status']
const cell = (page: Page, row: number, column: string) =>
  rowsOf(page)
    .nth(row)
    .locator(`[data-column="${productColumns.indexOf(column)}"]`)

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key)
}

/** A tab or a line break in the text is that key. */
async function type(page: Page, text: string) {
  for (const part of text.split(/(\t)/)) await (part === '\t' ? press(page, 'Tab') : page.keyboard.type(part))
}

/** Through the browser's real clipboard, as from a spreadsheet. */
async function paste(page: Page, text: string) {
  await page.evaluate((copied) => {
    const put = (event) => {
      event.clipboardData.setData('text/plain', copied)
      event.preventDefault()
      event.stopPropagation()
    }
    window.addEventListener('copy', put, { capture: true, once: true })
    document.execCommand('copy')
  }, text)
  await press(page, 'ControlOrMeta+v')
}

async function readClipboard(page: Page) {
  await page.evaluate(() => {
    const take = (event) => {
      document.body.dataset.pasted = event.clipboardData.getData('text/plain')
      event.preventDefault()
      event.stopPropagation()
    }
    window.addEventListener('paste', take, { capture: true, once: true })
  })
  await press(page, 'ControlOrMeta+v')
  return page.evaluate(() => document.body.dataset.pasted)
}

async function readCatalogue() {
  const pages = await Promise.all(
    [1, 2, 3].map((page) => shop.admin.read(`/products?sort=sku&limit=500&page=${page}`)),
  )
  return pages.flat().map((product) => ({ ...product, updatedAt: undefined }))
}

test('1,000 prices are pasted from a sheet, saved, and undone to exactly the old catalogue', async ({
  page,
}) => {
  const before = await readCatalogue()
  await openOffice(page, shop, '/admin/allproducts?sort=sku')
  await cell(page, 2, 'price').click()
  const cents = (row: number) => String(row % 100).padStart(2, '0')
  const prices = Array.from(
    { length: 1000 },
    (_, row) => `91\u202f${String(row).padStart(3, '0')},${cents(row)} DH`,
  )
  await paste(page, `${prices.join('\r\n')}\r\n`)
  await expect(saveBar(page)).toContainText('1,000 unsaved edits')
  await expect(cell(page, 3, 'price')).toContainText('91,001.01')
  expect(await readCatalogue()).toEqual(before)

  // Most of these rows have never been on screen.
  const expected = prices.map((_, row) => `${91_000 + row}.${cents(row)}`)
  await press(page, 'ControlOrMeta+c')
  await expect.poll(() => readClipboard(page)).toBe(expected.join('\n'))

  await press(page, 'ControlOrMeta+s')
  await expect(toast(page, '1,000 rows saved.')).toBeVisible()
  await expect(saveBar(page)).toBeHidden()
  const repriced = before.map((product, at) => ({
    ...product,
    price: Number(expected[at - 2] ?? product.price),
  }))
  expect(await readCatalogue()).toEqual(repriced)

  await press(page, 'ControlOrMeta+z')
  await expect(cell(page, 3, 'price')).not.toContainText('91,001.01')
  expect(await readCatalogue()).toEqual(before)
})

test('two browsers edit one product without losing a change', async ({ page, browser }) => {
  const { _id } = await shop.admin.addProduct({ title: 'Qandil lamp', price: 100, quantity: 10 })
  const path = '/admin/allproducts?q=qandil'
  const colleague = await browser.newPage()
  await Promise.all([openOffice(page, shop, path), openOffice(colleague, shop, path)])

  await cell(page, 0, 'price').click()
  await type(page, '120\t7\n')
  await cell(colleague, 0, 'price').click()
  await type(colleague, '135')
  await cell(colleague, 0, 'sku').click()
  await type(colleague, 'QAN-1')
  await press(colleague, 'ControlOrMeta+s')
  await expect(toast(colleague, '1 row saved.')).toBeVisible()
  await colleague.close()

  await press(page, 'ControlOrMeta+s')
  const dialog = page.getByRole('dialog', { name: 'This changed while you were editing' })
  await expect(dialog.getByRole('group')).toHaveText(
    /Qandil lamp · Price.*Yours 120.00.*Now in the shop 135.00/,
  )
  await dialog.getByRole('radio', { name: 'Now in the shop' }).check()
  await dialog.getByRole('button', { name: 'Save with these values' }).click()
  await expect(toast(page, '1 row saved.')).toBeVisible()
  expect(await shop.admin.read(`/products/${_id}`)).toMatchObject({ price: 135, quantity: 7, sku: 'QAN-1' })
})

test('cells are typed, filled, mended and taken back, and outlast a search', async ({ page }) => {
  const brand = await shop.admin.create('/brand', { name: 'Zellige & Fils' })
  await shop.admin.addProduct({ title: 'Owner of the SKU', sku: 'TAKEN' })
  for (const letter of 'ABC') await shop.admin.addProduct({ title: `Xkous ${letter}`, sku: `X-${letter}` })
  await openOffice(page, shop, '/admin/allproducts?q=xkous&sort=title')
  await expect(rowsOf(page)).toHaveCount(3)

  // The brands' names arrive only after one has been typed.
  let releaseBrands
  const released = new Promise((resolve) => (releaseBrands = resolve))
  await intercept(page, /\/brand\?.*limit=500/, (route) => released.then(() => route.continue()))

  // An input method composes its first letter in a cell that was not open yet.
  await press(page, 'ArrowDown', 'ArrowRight', 'ArrowRight')
  const keyboard = await page.context().newCDPSession(page)
  await keyboard.send('Input.imeSetComposition', { text: '^', selectionStart: 1, selectionEnd: 1 })
  await keyboard.send('Input.insertText', { text: 'ê' })
  await type(page, '-1\t\tzelli\t')
  releaseBrands()
  await expect(cell(page, 0, 'sku')).toHaveText('ê-1')
  await expect(cell(page, 0, 'brand')).toHaveText('Zellige & Fils')

  await press(page, 'ArrowLeft', 'ControlOrMeta+Shift+ArrowDown', 'ControlOrMeta+d')
  await expect(cell(page, 2, 'brand')).toHaveText('Zellige & Fils')
  await cell(page, 0, 'stock').click()
  await type(page, '٤\n')
  await press(page, 'ArrowUp')
  await page.locator('[data-fill-handle]').dragTo(cell(page, 2, 'stock'))
  await expect(cell(page, 2, 'stock')).toHaveText('4')

  // Among cells, Delete clears: it deletes no product.
  await press(page, 'Delete')
  await expect(saveBar(page).getByRole('alert')).toHaveText('Stock: This is required.')
  await press(page, 'ControlOrMeta+z', 'ControlOrMeta+z')
  await expect(cell(page, 2, 'stock')).toHaveText('10')
  await press(page, 'ControlOrMeta+Shift+z')
  await expect(cell(page, 2, 'stock')).toHaveText('4')

  await cell(page, 1, 'price').click()
  await paste(page, '1,800\n50\n60\n')
  await expect(page.getByText('The last row was not pasted')).toBeVisible()
  await expect(cell(page, 1, 'price')).toHaveText('1,800')
  await expect(saveBar(page)).toContainText('This could be 1800 or 1.8.')
  await expect(cell(page, 1, 'price')).toHaveAttribute('aria-invalid', 'true')
  await expectAccessible(page)

  await page.getByRole('searchbox').fill('owner of')
  await expect(rowsOf(page)).toHaveCount(1)
  await page.getByRole('link', { name: 'Coupons' }).click()
  await page.getByRole('button', { name: 'Keep editing' }).click()
  await saveBar(page).getByRole('button', { name: 'Go to the wrong cell' }).click()
  await expect(cell(page, 1, 'price')).toHaveAttribute('data-cursor')
  await type(page, '1 800\n')
  await cell(page, 2, 'sku').click()
  await type(page, 'taken')
  await press(page, 'ControlOrMeta+s')
  await expect(saveBar(page).getByRole('alert')).toContainText(/^SKU: .*SKU/)
  await expect(cell(page, 2, 'sku')).toHaveText('taken')

  await type(page, '=1+1\n')
  await press(page, 'ControlOrMeta+c')
  expect(await readClipboard(page)).toBe("'=1+1")
  await saveBar(page).getByRole('button', { name: 'Save edits' }).click()
  await expect(toast(page, '3 rows saved.')).toBeVisible()
  expect(await shop.admin.read('/products?keyword=xkous&sort=title')).toMatchObject([
    { sku: 'ê-1', price: 100, quantity: 4, brand: { _id: brand._id } },
    { sku: 'X-B', price: 1800, quantity: 4, brand: { _id: brand._id } },
    { sku: '=1+1', price: 50, quantity: 4, brand: { _id: brand._id } },
  ])

  await press(page, 'Escape', 'Enter')
  await expect(page.getByLabel('Product Name')).toHaveValue('Xkous C')
})

test('columns are shown, moved, resized and pinned, and kept in views; a role edits only its own', async ({
  page,
}) => {
  const { user } = await shop.admin.addStaff('warehouse')
  await openOffice(page, shop, '/admin/allproducts?stock=in&sort=sku', user.email)
  const headings = page.getByRole('columnheader').and(page.locator('[data-column]'))
  const heading = (name: string) => headings.filter({ hasText: name })

  await cell(page, 0, 'stock').click()
  await press(page, 'ArrowLeft')
  await paste(page, '1\t777')
  await expect(page.getByText('A cell that you cannot edit was left as it is.')).toBeVisible()
  await expect(saveBar(page)).toContainText('1 unsaved edit')
  await saveBar(page).getByRole('button', { name: 'Discard edits' }).click()

  await page.getByRole('button', { name: 'Columns' }).click()
  const panel = page.getByRole('dialog', { name: 'Columns' })
  await panel.getByRole('checkbox', { name: 'Barcode' }).check()
  await expect(panel.getByRole('checkbox', { name: 'Cost' })).toHaveCount(0)
  await panel.getByRole('checkbox', { name: 'Sold' }).uncheck()
  await panel.getByRole('button', { name: 'Pin SKU' }).click()
  await panel.getByRole('button', { name: 'Move Brand later' }).press('Enter')
  await press(page, 'Escape')
  await expect(panel).toBeHidden()
  await heading('Barcode').dragTo(heading('Product'), { targetPosition: { x: 200, y: 10 } })
  await heading('Barcode')
    .locator('[data-resizer]')
    .dragTo(heading('Product'), { targetPosition: { x: 96, y: 10 } })
  await page.getByRole('button', { name: 'Columns' }).press('Enter')
  await panel.getByRole('slider', { name: 'Width of Product' }).press('End')
  await press(page, 'Escape')
  const arranged = ['SKU', 'Barcode', 'Product', 'Category', 'Price', 'Brand', 'Stock', 'Status']
  await expect(headings).toHaveText(arranged)
  await expect(heading('Barcode')).toHaveCSS('width', '232px')

  await page.getByRole('button', { name: 'Views' }).click()
  await page.getByLabel('Name for this view').fill('Count')
  await press(page, 'Enter')
  await page.getByRole('button', { name: 'Rename Count' }).click()
  await type(page, 'ing\n')
  await page.getByRole('button', { name: 'Standard view' }).click()
  await expect(headings).toHaveCount(8)
  await expect(headings.first()).toHaveText('Product')

  await page.reload()
  await page.getByRole('button', { name: 'Views' }).click()
  await page.getByRole('button', { name: 'Counting', exact: true }).click()
  await expect(page).toHaveURL(/\?sort=sku&stock=in$/)
  await expect(headings).toHaveText(arranged)
  await rowsOf(page).first().locator('[data-column="6"]').click()
  await press(page, 'End')
  await expect(heading('Status')).toBeInViewport({ ratio: 0.9 })
  await expect(heading('SKU')).toBeInViewport({ ratio: 0.9 })
  await expect(heading('Barcode')).not.toBeInViewport()
})

test('coupons and sub-categories are edited too, and Ctrl+S there is not for the form above', async ({
  page,
}) => {
  const coupon = await shop.admin.create('/coupon', { name: 'ACHOURA', discount: 5, expire: '2099-01-31' })
  await openOffice(page, shop, '/admin/addcoupon?q=achoura')
  await rowsOf(page).getByText('5%').click()
  await type(page, '12,5 %\t\t1.2.2099')
  await press(page, 'ControlOrMeta+s')
  await expect(toast(page, '1 row saved.')).toBeVisible()
  await expect(page.getByText('Please enter all information.')).toBeHidden()
  expect(await shop.admin.read(`/coupon/${coupon._id}`)).toMatchObject({
    discount: 12.5,
    expire: expect.stringMatching(/^2099-02-01/),
  })

  const [from, to] = await shop.admin.read('/categories')
  const add = (name) => shop.admin.create('/subCategories', { name, category: from._id })
  const [kept, deleted] = [await add('Wzz kept'), await add('Wzz lost')]
  await page.goto(`${fromAnotherPc(shop.url)}/admin/addsubcategory?q=wzz`)
  await rowsOf(page).first().getByText(from.name).click()
  await press(page, 'Shift+ArrowDown')
  await paste(page, to.name.toUpperCase())
  await expect(saveBar(page)).toContainText('2 unsaved edits')
  await shop.admin.must('DELETE', `/subCategories/${deleted._id}`)
  await expect(rowsOf(page)).toHaveCount(1)
  await press(page, 'ControlOrMeta+s')
  await page.getByRole('button', { name: 'Discard the wrong cells' }).click()
  await expect(page.getByRole('button', { name: 'Back to the list' })).toBeFocused()
  await press(page, 'Enter')
  await saveBar(page).getByRole('button', { name: 'Review' }).press('ControlOrMeta+s')
  await expect(toast(page, '1 row saved.')).toBeVisible()
  await expect(page.locator('body')).not.toBeFocused()
  expect(await shop.admin.read(`/subCategories/${kept._id}`)).toMatchObject({ category: to._id })
})
