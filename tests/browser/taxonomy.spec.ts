import type { Page } from '@playwright/test'
import { inspectServed, photo, quadrants, upright } from '../support/picture-fixtures'
import { choose, pickFiles, productForm } from '../support/product-steps'
import { expect, expectAccessible, openOffice, shopForFile, test } from './fixtures'

const shop = shopForFile()

const goTo = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('link', { name, exact: true }).click()

async function deleteRow(page: Page, name: RegExp) {
  const row = page.getByRole('row', { name })
  await row.hover()
  await row.getByRole('button', { name: 'Delete' }).click()
}

test('a category gets a picture and sub-categories, which go and come back with it', async ({ page }) => {
  await openOffice(page, shop, '/admin/addcategory')
  const form = page.getByRole('form')
  const add = form.getByRole('button', { name: 'Add', exact: true })
  await expect(page.getByText('There are no categories.')).toBeVisible()

  await form.getByLabel('Category Name').fill('Théières')
  await add.click()
  await expect(form.getByText('Please enter data')).toBeVisible()
  await goTo(page, 'Brands')
  await page.getByRole('button', { name: 'Keep editing' }).click()
  await pickFiles(
    form.getByRole('button', { name: 'ADD IMAGE' }),
    await photo('logo.png', quadrants(120, 80)),
  )
  await add.click()
  await expect(page.getByText('The addition process was completed successfully.')).toBeVisible()
  const [{ image }] = await shop.admin.read('/categories')
  expect(await inspectServed(image)).toMatchObject({ width: 120, corners: upright })

  await goTo(page, 'Sub-categories')
  const name = form.getByLabel('Subcategory Name')
  await choose(form.getByLabel('Main Category'), 'Théières')
  for (const typed of ['Steel', 'Silver']) {
    await name.fill(typed)
    await name.press('Enter')
    await expect(page.getByRole('row', { name: new RegExp(`${typed} Théières`) })).toBeVisible()
  }
  await name.fill('steel')
  await name.press('Enter')
  await expect(name).toHaveAccessibleDescription('This name is duplicate, please choose another name')

  await goTo(page, 'Categories')
  await page.getByRole('button', { name: 'Discard' }).click()
  await expect(page.getByRole('link', { name: 'Silver · Steel' })).toBeVisible()
  await deleteRow(page, /Théières/)
  await expect(page.getByText('There are no categories.')).toBeVisible()
  await page.getByRole('status').filter({ hasText: 'Deleted' }).getByRole('button', { name: 'Undo' }).click()
  await expect(page.getByRole('link', { name: 'Silver · Steel' })).toBeVisible()
})

test('a brand is renamed and found, and is not deleted until its product has moved', async ({ page }) => {
  await openOffice(page, shop, '/admin/addbrand')
  await expect(page.getByText('There are no brands.')).toBeVisible()
  const brand = await shop.admin.create('/brand', { name: 'Atlas' })
  await shop.admin.create('/brand', { name: 'Zellige' })
  await shop.admin.addProduct({ title: 'Clay tagine', brand: brand._id })

  await page.getByRole('searchbox').fill('atla')
  await expect(page.getByText('1 result')).toBeVisible()
  await page.getByRole('gridcell', { name: 'Atlas', exact: true }).click()
  await page.getByRole('dialog', { name: 'Edit Brand' }).getByLabel('Brand Name').fill('Atlas Pro')
  await page.keyboard.press('Enter')

  await page.getByRole('checkbox', { name: 'Select Atlas Pro' }).click()
  await page.getByRole('toolbar').getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByText('Nothing was deleted: “Atlas Pro” still has products.')).toBeVisible()
  await deleteRow(page, /Atlas Pro/)
  const refusal = page.getByRole('dialog', { name: '“Atlas Pro” cannot be deleted yet' })
  await expect(refusal).toBeVisible()
  await expectAccessible(page)
  await refusal.getByRole('link', { name: 'Clay tagine' }).click()
  await choose(productForm(page).getByLabel('Brand', { exact: true }), 'Zellige')
  await productForm(page).getByRole('button', { name: 'Save Changes' }).click()
  await expect(productForm(page)).toBeHidden()

  await goTo(page, 'Categories and brands')
  await goTo(page, 'Brands')
  await deleteRow(page, /Atlas Pro/)
  await expect(page.getByText('Deleted “Atlas Pro”.')).toBeVisible()
  expect(await shop.admin.read('/brand')).toMatchObject([{ name: 'Zellige', productCount: 1 }])
})
