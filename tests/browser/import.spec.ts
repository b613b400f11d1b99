import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expect, expectAccessible, openOffice, shopForFile, test } from './fixtures'

const shop = shopForFile()

const choose = (page: Page, buffer: Buffer) =>
  page.locator('input[type=file]').setInputFiles({ name: 'tarifs.csv', mimeType: 'text/csv', buffer })

test('a sheet is mapped, previewed, imported without its bad row, and undone', async ({ page }) => {
  const tagine = await shop.admin.addProduct({ sku: 'A1' })
  const lines = ['Référence;Désignation;Combien', 'A1;;149,90', 'B2;Théière;1 299,00', 'C3;Plateau;cher']
  await openOffice(page, shop, '/admin/allproducts')
  await page.getByRole('button', { name: 'Import' }).click()
  await choose(page, Buffer.from(lines.join('\r\n'), 'latin1'))

  await expect(page.getByText('Western (Windows-1252)')).toBeVisible()
  await expect(page.getByRole('tab', { name: /^Columns/ })).toBeFocused()
  await expect(page.getByRole('row', { name: /Désignation/ })).toContainText('Théière')
  await page.getByRole('combobox', { name: 'Read Combien as' }).fill('Price')
  await page.keyboard.press('Enter')
  await page.getByRole('tab', { name: 'Errors (1)' }).click()
  await expect(page.getByRole('table', { name: 'Errors' })).toContainText(/4Combien.*cher/)
  await page.getByRole('tab', { name: 'Changes (2)' }).click()
  const update = page.getByRole('row', { name: /Tagine/ })
  await expect(update.locator('del, ins')).toHaveText(['100.00', '149.90'])
  await expectAccessible(page)

  const run = page.getByRole('button', { name: 'Import', exact: true })
  await expect(run).toBeDisabled()
  await page.getByLabel('Skip bad rows').check()
  await shop.admin.put(`/products/${tagine._id}`, { price: 110 })
  await run.click()
  await expect(page.getByRole('alert')).toContainText('The shop has changed')
  await expect(update.locator('del')).toHaveText('110.00')
  await run.click()
  await expect(page.getByRole('heading', { name: 'The file has been imported' })).toBeVisible()
  const prices = async () => (await shop.admin.read('/products?sort=sku')).map(({ price }) => price)
  expect(await prices()).toEqual([149.9, 1299])

  const saved = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Download bad rows' }).click()
  const file = await saved
  expect(file.suggestedFilename()).toBe('tarifs - bad rows.xlsx')
  expect(readFileSync(await file.path(), 'latin1').slice(0, 2)).toBe('PK')

  await page.getByRole('button', { name: 'Undo', exact: true }).first().click()
  await expect.poll(prices).toEqual([110])
  await expect(page.getByRole('heading', { name: 'The import has been undone' })).toBeVisible()
})

test('a long dry run is drawn a few lines at a time, and outlasts a reload', async ({ page }) => {
  const rows = Array.from({ length: 5000 }, (_, index) => `Lantern ${index + 1},10`)
  await openOffice(page, shop, '/admin/import')
  await choose(page, Buffer.alloc(0))
  await expect(page.getByRole('alert')).toContainText('This file cannot be imported')
  await choose(page, Buffer.from(['title,price', ...rows].join('\n')))
  await expect(page.getByText('New: 5,000')).toBeVisible()
  await page.reload()
  const table = page.getByRole('table', { name: 'Changes' })
  await table.press('End')
  await expect(table.getByRole('button', { name: 'Lantern 5000' })).toBeInViewport()
  expect(await table.getByRole('row').count()).toBeLessThan(40)
})
