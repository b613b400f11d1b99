/** The main job's steps, which read the same on the desktop and in a browser. */
import { expect, type Page } from '@playwright/test'
import { type Client, password } from './client'
import { expectPaidAndDelivered, markPaidAndDelivered } from './order-steps'
import { inspectServed, upright } from './picture-fixtures'
import { tagine } from './product-steps'
import { adminEmail } from './served-shop'
import { workbookOf } from './sheet-fixtures'

export const shopName = 'Dar Zellige'

export const sideMenu = (office: Page) => office.getByRole('navigation', { name: 'Main menu' })

export const openList = (office: Page, name: string) =>
  sideMenu(office).getByRole('link', { name, exact: true }).click()

export async function openSettings(office: Page, section: string) {
  await openList(office, 'Settings')
  await expect(office.getByRole('form', { name: 'Shop' })).toBeVisible()
  await office.getByRole('link', { name: section }).click()
}

export const productRow = (office: Page) => office.getByRole('row').filter({ hasText: tagine.title })

export const storefrontIn = (preview: Page) =>
  preview.getByTitle('Storefront', { exact: true }).contentFrame()

export async function setUpShop(office: Page) {
  await office.getByLabel('Shop name').fill(shopName)
  await office.getByLabel('Your name').fill('Salma Idrissi')
  await office.getByLabel('Email').fill(adminEmail)
  await office.getByLabel('Password', { exact: true }).fill(password)
  await office.getByRole('button', { name: 'Create the shop' }).click()
  await expect(sideMenu(office)).toBeVisible()
}

/** Opens the preview from the product's row, and finds the product there with its photo. */
export async function previewProduct(office: Page) {
  await openList(office, 'Products')
  const opened = office.context().waitForEvent('page')
  await productRow(office).hover()
  await productRow(office).getByRole('button', { name: 'Preview' }).click()
  const preview = await opened
  const storefront = storefrontIn(preview)
  await expect(storefront.getByRole('heading', { name: tagine.title })).toBeVisible()
  await expect(storefront.getByText(/249[.,]90/).first()).toBeVisible()
  const photo = storefront.getByRole('img', { name: tagine.title })
  await expect.poll(() => photo.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0)
  return preview
}

/** A shopper orders two over the API, and the office marks the order paid and delivered. Gives its number. */
export async function sellProduct(office: Page, visitor: Client) {
  const [product] = await visitor.read('/products')
  const shopper = await visitor.signUp({ name: 'Yassine Alaoui' })
  const order = await shopper.buy(product, 2)
  await markPaidAndDelivered(office, order.number)
  return order.number
}

/** Finds all that the main job made, on the screen and in the shop. */
export async function expectWorkKept(office: Page, visitor: Client, orderNumber: number) {
  await expect(office.getByText('Salma Idrissi')).toBeVisible()
  await openList(office, 'Orders')
  await expectPaidAndDelivered(office, orderNumber)
  await previewProduct(office)

  const [product] = await visitor.read('/products')
  expect(product).toMatchObject({ title: tagine.title, price: 249.9, quantity: 10 })
  const photo = await inspectServed(`${visitor.url}/products/${product.imageCover}`)
  expect(photo).toMatchObject({ format: 'jpeg', width: 800, height: 800, corners: upright })
}

export async function importBowl(office: Page, visitor: Client) {
  const buffer = await workbookOf({
    Bowls: [
      ['title', 'price'],
      ['Bowl', 20],
    ],
  })
  const file = { name: 'bowls.xlsx', mimeType: 'application/octet-stream', buffer }
  await openList(office, 'Products')
  await office.getByRole('button', { name: 'Import', exact: true }).click()
  await office.getByLabel('Choose a file').setInputFiles(file)
  await office.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(office.getByText('The file has been imported')).toBeVisible()
  expect(await visitor.read('/products?keyword=bowl')).toMatchObject([{ price: 20 }])
}
