import { expect, expectAccessible, openOffice, shopForFile, test, toast } from './fixtures'

const shop = shopForFile()

test('a manager finds reviews, hides one or many, and takes it back', async ({ page }) => {
  const product = await shop.admin.addProduct({ title: 'Théière inox' })
  const written = [
    ['Nadia', 5, 'Très belle'],
    ['Omar', 1, 'Buy <b>elsewhere</b>'],
    ['Sara', 1, 'Cheaper elsewhere'],
  ] as const
  for (const [name, ratings, title] of written) {
    const shopper = await shop.visitor.signUp({ name })
    await shopper.create('/review', { product: product._id, ratings, title })
  }
  const shownCount = async () => (await shop.visitor.read(`/products/${product._id}/reviews`)).length
  const row = (name: string) => page.getByRole('row').filter({ hasText: name })

  const manager = await shop.admin.addStaff('manager')
  await openOffice(page, shop, '/admin/settings', manager.user.email)
  await expect(page.getByText('Your role cannot open this page')).toBeVisible()
  await page.getByRole('link', { name: 'Reviews' }).click()
  await expect(row('Omar')).toContainText('Théière inox')
  await expectAccessible(page)

  await page.getByText('Buy <b>elsewhere</b>').click()
  const drawer = page.getByRole('dialog', { name: 'Review by Omar' })
  await drawer.getByRole('button', { name: 'Hide' }).click()
  await expect(drawer.getByText('Hidden', { exact: true })).toBeVisible()
  expect(await shownCount()).toBe(2)
  await expectAccessible(page)
  await drawer.getByRole('button', { name: 'Close' }).click()
  await row('Omar').hover()
  await row('Omar').getByRole('button', { name: 'Show' }).click()
  await expect(row('Omar')).toContainText('Shown')

  await page.getByRole('button', { name: 'Rating' }).first().click()
  await page.getByRole('menuitemcheckbox', { name: '1 out of 5' }).click()
  await page.keyboard.press('Escape')
  await expect(page.getByText('2 results')).toBeVisible()
  await page.getByRole('checkbox', { name: 'Select all' }).check()
  await page.getByLabel('Actions on the selection').getByRole('button', { name: 'Hide' }).click()
  await expect(row('Hidden')).toHaveCount(2)
  expect(await shownCount()).toBe(1)
  await toast(page, '2 reviews hidden.').getByRole('button', { name: 'Undo' }).click()
  await expect(row('Shown')).toHaveCount(2)

  await row('Sara').hover()
  await row('Sara').getByRole('button', { name: 'Hide' }).click()
  await page.getByRole('button', { name: 'Clear all' }).click()
  await page.getByPlaceholder('Words in a comment').fill('ELSEWHERE')
  await expect(page.getByText('2 results')).toBeVisible()
  await page.getByRole('button', { name: 'Status' }).click()
  await page.getByRole('menuitemcheckbox', { name: 'Hidden' }).click()
  await expect(row('Théière inox')).toHaveText([/Sara/])
})
