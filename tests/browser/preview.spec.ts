import type { Page } from '@playwright/test'
import { productForm } from '../support/product-steps'
import { expect, expectAccessible, openOffice, shopForFile, test } from './fixtures'

const shop = shopForFile()

const storefrontIn = (preview: Page) => preview.getByTitle('Storefront', { exact: true }).contentFrame()

async function previewFromGrid(office: Page, title: string) {
  await office.getByRole('row', { name: title }).getByRole('button', { name: 'Preview' }).click()
}

test('the preview opens at a product, follows the office, and is refreshed by a save', async ({ page }) => {
  const teapot = await shop.admin.addProduct({ title: 'Fassi teapot', price: 320 })
  await shop.admin.addProduct({ title: 'Safi tagine', price: 250 })
  await openOffice(page, shop, '/admin/allproducts')

  const opened = page.waitForEvent('popup')
  await previewFromGrid(page, 'Safi tagine')
  const preview = await opened
  const storefront = storefrontIn(preview)
  const title = storefront.getByRole('heading', { level: 1 })
  await expect(title).toHaveText('Safi tagine')
  await expect(preview.getByRole('button', { name: 'Back' })).toBeDisabled()

  await previewFromGrid(page, 'Fassi teapot')
  await expect(title).toHaveText('Fassi teapot')
  await expect(preview.getByLabel('Current page')).toHaveText(`/products/${teapot._id}`)
  expect(page.context().pages()).toHaveLength(2)

  await page.getByRole('row', { name: 'Fassi teapot' }).getByRole('button', { name: 'Edit' }).click()
  await productForm(page).getByLabel('Current Price').fill('299,50')
  await productForm(page).getByRole('button', { name: 'Save Changes' }).click()
  await expect(storefront.getByText('299.50 Dirham')).toBeVisible()

  await preview.getByRole('button', { name: 'Back' }).click()
  await expect(title).toHaveText('Safi tagine')
  await expect(storefront.getByRole('main')).not.toBeFocused()
  await preview.getByRole('button', { name: 'Forward' }).click()
  await expect(title).toHaveText('Fassi teapot')

  // The staff member's cookie is in this browser, and still the preview sees only what shoppers do.
  await shop.admin.must('PUT', `/products/${teapot._id}`, { status: 'draft' })
  await preview.getByRole('button', { name: 'Refresh' }).click()
  await expect(title).toHaveText('This product is not on sale')
})

test('the storefront gets the width of the chosen device, even in a small window', async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 700 })
  await page.goto(`${shop.url}/preview?path=/admin`)
  await expect(page.getByLabel('Current page')).toHaveText('/')
  const body = storefrontIn(page).locator('body')
  await storefrontIn(page).getByRole('link', { name: 'Brands' }).click()
  await expect(page.getByLabel('Current page')).toHaveText('/allbrand')

  for (const [name, width] of Object.entries({ Tablet: 820, Desktop: 1280, Phone: 390 })) {
    await page.getByRole('button', { name }).click()
    await expect(body).toHaveJSProperty('clientWidth', width)
    await expect(page.getByTitle('Storefront', { exact: true })).toBeInViewport({ ratio: 0.99 })
  }

  await page.reload()
  await expect(page.getByRole('button', { name: 'Phone' })).toHaveAttribute('aria-pressed', 'true')
  await expect(storefrontIn(page).getByText('There are no brands.')).toBeVisible()
  await expectAccessible(page)
})
