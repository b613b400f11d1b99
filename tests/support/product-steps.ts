/** What a person does in the product form, on a page of the office in a browser or on the desktop. */
import { expect, type Locator, type Page } from '@playwright/test'
import { photo } from './picture-fixtures'

export const tagine = {
  title: 'Safi clay tagine',
  description: 'Glazed by hand in Safi, and wide enough for six.',
  price: '249,90',
  quantity: '12',
  category: 'Kitchen tools',
  brand: 'Atlas',
}

export const productForm = (page: Page) =>
  page.getByRole('dialog', { name: /^(Add a New Product|Edit Product)/ })
export const cropDialog = (page: Page) => page.getByRole('dialog', { name: 'Crop Image' })

/** Presses a button that opens the file picker, and picks these files. */
export async function pickFiles(button: Locator, files) {
  const picker = button.page().waitForEvent('filechooser')
  await button.click()
  await (await picker).setFiles(files)
}

export async function fillDetails(form: Locator, { title, description, price, quantity } = tagine) {
  await form.getByLabel('Product Name').fill(title)
  await form.getByLabel('Product Description').fill(description)
  await form.getByLabel('Current Price').fill(price)
  if (quantity) await form.getByLabel('Available Quantity').fill(quantity)
}

export async function choose(select: Locator, option: string) {
  await select.click()
  // Ant Design gives the role of option to hidden copies, and not to the rows that are clicked.
  const list = select.page().locator('.ant-select-dropdown:visible')
  await list.getByTitle(option, { exact: true }).click()
  const staysOpen = await select.evaluate((input) => input.closest('.ant-select-multiple') !== null)
  if (staysOpen) await select.press('Escape')
  await select.blur()
  await expect(list).toBeHidden()
}

/** Makes a category, sub-category or brand without leaving the product form, which then has it chosen. */
export async function createFromForm(
  form: Locator,
  kind: 'category' | 'sub-category' | 'brand',
  name: string,
) {
  await form.getByRole('button', { name: `New ${kind}` }).click()
  const dialog = form.page().getByRole('dialog', { name: /^Add a New (Category|Subcategory|Brand)/ })
  await dialog.getByLabel(/ Name$/).fill(name)
  await dialog.getByRole('button', { name: 'Add', exact: true }).click()
  await expect(dialog).toBeHidden()
  await expect(form.getByText(name, { exact: true })).toBeVisible()
}

/**
 * From any page of an empty shop's office to its first product, back on the products list. The photo is
 * `quadrants` at 1600 × 1200, cropped to its central square, so the shop stores it at 800 × 800.
 */
export async function addProductWithCroppedPhoto(page: Page, product = tagine) {
  await page.getByRole('navigation').getByRole('link', { name: 'Products', exact: true }).click()
  await page.getByRole('button', { name: 'Add product' }).first().click()
  const form = productForm(page)
  await fillDetails(form, product)

  await pickFiles(form.getByRole('button', { name: 'ADD IMAGE' }), await photo('tagine.jpg'))
  const crop = cropDialog(page)
  // The frame takes the keyboard once the dialog has stopped moving.
  await expect(crop.getByRole('application')).toBeFocused()
  await crop.getByText('Square').click()
  await expect(crop.getByText('800 × 800 px')).toBeVisible()
  await crop.getByRole('button', { name: 'Crop', exact: true }).click()

  await createFromForm(form, 'category', product.category)
  await createFromForm(form, 'brand', product.brand)

  await form.getByRole('button', { name: 'Save Changes' }).click()
  await expect(page.getByText('Added successfully')).toBeVisible()
  await expect(form).toBeHidden()
}
