import {
  expect,
  expectAccessible,
  openOffice,
  shopForFile,
  test,
  toast,
  withoutLiveUpdates,
} from './fixtures'

const total = 3000
const shop = shopForFile({ demo: ['--products', String(total), '--orders', '0'] })

const countOf = async (query: string) => (await shop.admin.must('GET', `/products?${query}`)).total

test('a long list reaches its last row with few rows drawn and few pages read', async ({ page }) => {
  const pagesRead = new Set<string | null>()
  page.on('request', (request) => {
    const { searchParams } = new URL(request.url())
    if (searchParams.get('limit') === '100') pagesRead.add(searchParams.get('page'))
  })
  await openOffice(page, shop, '/admin/allproducts?sort=sku')
  const grid = page.getByRole('grid', { name: 'Products' })
  await expect(grid).toHaveAttribute('aria-rowcount', String(total + 1))
  await expectAccessible(page)

  const [last] = await shop.admin.read(`/products?sort=sku&limit=1&page=${total}`)
  const lastRow = grid.getByRole('row').filter({ hasText: last.sku })
  await grid.hover()
  await page.mouse.wheel(0, 1_000_000)
  await expect(lastRow).toBeInViewport({ ratio: 0.95 })
  await expect(lastRow).toHaveAttribute('aria-rowindex', String(total + 1))
  expect(await grid.getByRole('row').count()).toBeLessThan(40)
  expect(pagesRead.size).toBeLessThan(10)

  await page.keyboard.press('End')
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL(new RegExp(`/admin/editproduct/${last._id}\\?sort=sku$`))
  await expect(page.getByLabel('Product Name')).toHaveValue(last.title)
  await page.keyboard.press('Escape')
  await expect(grid).toBeFocused()
  await expect(lastRow).toBeInViewport()

  // The range spans rows that were never on screen.
  await page.keyboard.press('Shift+Home')
  await expect(page.getByText('3,000 selected')).toBeVisible()
})

test('products are searched, sorted, previewed, changed in bulk and deleted with undo', async ({ page }) => {
  const titles = ['Zarbia écrue', 'Zarbia rouge', 'Zarbia bleue']
  const [cheapest] = await Promise.all(
    titles.map((title, at) => shop.admin.addProduct({ title, price: 100 + at })),
  )
  await openOffice(page, shop, '/admin/allproducts')
  const rows = page.getByRole('rowgroup').getByRole('row')
  const expectTitles = (expected: string[]) => expect(rows).toContainText(expected)

  await page.getByRole('searchbox').fill('ZARBIA')
  await expect(rows).toHaveCount(3)
  const price = page.getByRole('columnheader', { name: 'Price' })
  await price.getByRole('button').click()
  await expect(price).toHaveAttribute('aria-sort', 'descending')
  await expectTitles(titles.toReversed())
  await price.getByRole('button').click()
  await expectTitles(titles)
  await page.goBack()
  await page.reload()
  await expect(page.getByRole('searchbox')).toHaveValue('ZARBIA')
  await expectTitles(titles.toReversed())

  const opening = page.waitForEvent('popup')
  await rows.last().getByRole('button', { name: 'Preview' }).click()
  const preview = await opening
  expect(new URL(preview.url()).searchParams.get('path')).toBe(`/products/${cheapest._id}`)
  await preview.close()

  await rows.last().getByRole('button', { name: 'Delete' }).click()
  await expect(rows).toHaveCount(2)
  await toast(page, 'Deleted “Zarbia écrue”.').getByRole('button', { name: 'Undo' }).click()
  await expect(rows).toHaveCount(3)

  await page.getByRole('checkbox', { name: 'Select all' }).click()
  await page.getByRole('checkbox', { name: 'Select Zarbia écrue' }).click()
  await page.getByRole('button', { name: 'Set', exact: true }).click()
  await page.getByRole('menuitem', { name: 'Set status' }).click()
  await page.getByRole('dialog').getByText('Archived').click()
  await page.getByRole('button', { name: 'Apply to 2 products' }).click()
  await expectTitles(['Archived', 'Archived', 'Active'])
  expect(await countOf('keyword=zarbia&status=archived')).toBe(2)

  await page.getByRole('checkbox', { name: 'Select Zarbia écrue' }).click()
  await page.getByRole('toolbar').getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByRole('dialog').getByRole('cell')).toHaveText(['', 'Deleted'])
  await page.keyboard.press('Escape')

  await page.getByRole('button', { name: 'Clear all' }).click()
  await page.getByRole('radiogroup', { name: 'View' }).getByLabel('Cards', { exact: true }).click()
  const cards = page.getByRole('list', { name: 'Products' }).getByRole('listitem')
  await expect(cards).toHaveCount(8)
  await page.getByRole('listitem', { name: '2', exact: true }).click()
  const secondPage = await shop.admin.read('/products?sort=-price&limit=8&page=2')
  await expect(cards).toContainText(secondPage.map((product) => product.title))
})

test('a list that cannot be read says so, and comes back with the shop', async ({ page }) => {
  await withoutLiveUpdates(page)
  await openOffice(page, shop, '/admin/allproducts')
  await expect(page.getByText(/^[\d,]+ results$/)).toBeVisible()
  await shop.stop()
  await page.getByRole('searchbox').fill('no such thing')
  await expect(page.getByRole('alert')).toContainText('There is a problem with the internet connection.')

  await shop.start()
  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(page.getByText('Nothing matches')).toBeVisible()
  await expect(page.getByRole('searchbox')).toHaveValue('no such thing')
})
