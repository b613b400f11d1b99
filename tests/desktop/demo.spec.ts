import type { Page } from '@playwright/test'
import { openList, shopName, storefrontIn } from '../support/main-job'
import { button, createShop, expect, signIn, test } from './fixtures'

/** Gives the way in that the app shows. */
async function enterDemo(office: Page) {
  await button(office, 'Try the demo').click()
  await office.getByRole('heading', { name: 'The demo is ready' }).waitFor({ timeout: 90_000 })
  const [email, password] = await office.getByRole('definition').allInnerTexts()
  await button(office, 'Enter the demo').click()
  await expect(office.getByText('Demo', { exact: true })).toBeVisible()
  return { email: email.trim(), password: password.trim() }
}

test("the demo shows its way in, and is kept apart from one's own shop", async ({ desktop }) => {
  const office = await desktop.launch()
  const login = await enterDemo(office)
  await desktop.chooseFromMenu('signOut')
  await signIn(office, login.email, login.password)
  await desktop.chooseFromMenu('products')
  await expect(office.getByRole('button', { name: 'Preview', exact: true }).nth(5)).toBeAttached()
  const products = await desktop.localShop().visitor.read('/products')

  const preview = await desktop.openPreview()
  await expect(storefrontIn(preview).getByRole('heading', { name: 'Latest computers' })).toBeVisible()
  const slides = storefrontIn(preview).getByRole('region', { name: 'Promotions' }).locator('div').first()
  const scrollbarHeight = await slides.evaluate(
    (track: HTMLElement) => track.offsetHeight - track.clientHeight,
  )
  expect(scrollbarHeight).toBe(0)

  await desktop.chooseFromMenu('switchShop')
  await createShop(office)
  expect(preview.isClosed()).toBe(true)
  await openList(office, 'Products')
  await expect(office.getByText('There is no product for management.')).toBeVisible()

  await desktop.chooseFromMenu('switchShop')
  expect((await enterDemo(office)).password).not.toBe(login.password)
  expect(await desktop.localShop().visitor.read('/products')).toEqual(products)

  await desktop.chooseFromMenu('switchShop')
  await button(office, new RegExp(`^Open .${shopName}`)).click()
  await expect(office.getByText('Salma Idrissi')).toBeVisible()
})
