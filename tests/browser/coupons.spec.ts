import { expect, expectAccessible, openOffice, shopForFile, test } from './fixtures'

const shop = shopForFile()

// Far from Morocco, so that a date that passed through this computer's zone would slip by a day.
test.use({ timezoneId: 'Pacific/Kiritimati' })

test('a coupon is added, edited without its date moving, deleted and brought back', async ({ page }) => {
  await openOffice(page, shop, '/admin/addcoupon')
  const form = page.getByRole('form', { name: 'Add a New Coupon' })
  const [name, percent] = [form.getByLabel('Coupon Name'), form.getByLabel('Coupon Discount Percentage')]
  const lastDay = form.getByLabel('Expiration Date')
  const save = form.getByRole('button', { name: 'Save Coupon' })
  const row = page.getByRole('row', { name: /AID10/ })
  await expect(page.getByText('No Coupons Available')).toBeVisible()

  await save.click()
  await expect(form.getByText('Please enter all information.')).toBeVisible()
  await name.fill('AID10')
  await lastDay.fill('31/11/2099')
  await expect(lastDay).toHaveAccessibleDescription('Enter a real date, such as 31/12/2030.')
  await lastDay.fill('1/11/2099')
  await lastDay.click()
  await page.getByRole('button', { name: 'Next month' }).click()
  await page.getByTitle('2099-12-31').click()
  await percent.fill('101')
  await expect(percent).toHaveAccessibleDescription('The maximum discount is 100%.')
  await percent.fill('12,5')
  await form.getByRole('button', { name: 'Add conditions' }).click()
  await form.getByLabel('Use Limit').fill('50')
  await form.getByLabel('Once per customer').check()
  await save.dblclick()
  await expect(page.getByText('Discount code has been created successfully.')).toBeVisible()
  await expect(row).toContainText(/12\.5%.*Once per customer.*31 Dec 2099.*0 of 50.*Active/)
  await expect(name).toBeFocused()
  await expect(name).toBeEmpty()
  await expectAccessible(page)

  await name.fill('Aid10')
  await lastDay.fill('1/2/2099')
  await percent.fill('5')
  await page.keyboard.press('Enter')
  await expect(name).toHaveAccessibleDescription('This name is duplicate, please choose another name')

  await row.getByText('AID10').click()
  const drawer = page.getByRole('dialog', { name: 'Edit Coupon Details' })
  await expect(drawer.getByLabel('Expiration Date')).toHaveValue('31/12/2099')
  await drawer.getByLabel('Coupon Discount Percentage').fill('10')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Discount code updated successfully.')).toBeVisible()
  await expect(name).toHaveValue('Aid10')
  expect(await shop.admin.read('/coupon')).toMatchObject([
    { name: 'AID10', discount: 10, expire: expect.stringMatching(/^2099-12-31/), maxUses: 50 },
  ])

  const question = page.getByRole('dialog', { name: 'Are you sure you want to delete this coupon?' })
  await row.hover()
  await row.getByRole('button', { name: 'Delete' }).click()
  await question.getByRole('button', { name: 'Cancel' }).click()
  await row.hover()
  await row.getByRole('button', { name: 'Delete' }).click()
  await question.getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByText('No Coupons Available')).toBeVisible()
  await page
    .getByRole('status')
    .filter({ hasText: 'Deleted “AID10”.' })
    .getByRole('button', { name: 'Undo' })
    .click()
  await expect(row).toBeVisible()
})

test('the expired coupons are found and deleted together', async ({ page }) => {
  const expiries = { OLD1: '2020-01-01', OLD2: '2021-01-01', KEPT: '2099-01-01' }
  for (const [name, expire] of Object.entries(expiries))
    await shop.admin.create('/coupon', { name, expire, discount: 5 })
  await openOffice(page, shop, '/admin/addcoupon')

  await page.getByRole('button', { name: 'Status' }).click()
  await page.getByRole('menuitemcheckbox', { name: 'Expired', exact: true }).click()
  await expect(page.getByText('2 results')).toBeVisible()
  await page.getByRole('checkbox', { name: 'Select all' }).click()
  await page.getByRole('toolbar').getByRole('button', { name: 'Delete' }).click()
  await page
    .getByRole('dialog', { name: /these 2 coupons/ })
    .getByRole('button', { name: 'Delete' })
    .click()
  await expect(page.getByText('2 coupons deleted.')).toBeVisible()

  const left = (await shop.admin.read('/coupon')).map(({ name }) => name)
  expect(left.filter((name) => name in expiries)).toEqual(['KEPT'])
})
