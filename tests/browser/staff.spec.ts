import { password } from '../support/client'
import { hanout } from '../support/served-shop'
import {
  expect,
  expectAccessible,
  fillSignIn,
  fromAnotherPc,
  openOffice,
  shopForFile,
  test,
  toast,
} from './fixtures'

const shop = shopForFile()

test("an admin's changes reach a colleague's open window at once", async ({ page, browser }) => {
  await shop.admin.addProduct({ title: 'Tagine', cost: 61.37 })
  await openOffice(page, shop, '/admin/staff')
  const drawer = page.getByRole('dialog').first()
  const press = (name: string) => page.getByRole('dialog').getByRole('button', { name, exact: true }).click()

  await page.getByRole('row', { name: 'Owner' }).click()
  await drawer.getByRole('radio', { name: /^Manager/ }).check()
  await press('Save Changes')
  await expect(drawer).toContainText('The shop needs an admin')
  await drawer.getByRole('radio', { name: /^Admin/ }).check()
  await press('Cancel')

  await page.getByRole('button', { name: 'Add staff member' }).click()
  await drawer.getByLabel('Name').fill('Salma')
  await drawer.getByLabel('Email').fill('owner@shop.test')
  await drawer.getByRole('radio', { name: /^Manager/ }).check()
  await press('Suggest one')
  const given = await drawer.getByLabel('Password').inputValue()
  await page.keyboard.press('Enter')
  await expect(drawer).toContainText('already has this email')
  await drawer.getByLabel('Email').fill('salma@shop.test')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('row', { name: 'Salma' })).toContainText('Never')

  await using elsewhere = await browser.newContext()
  const salma = await elsewhere.newPage()
  const menuLink = (name: string) => salma.getByRole('navigation').getByRole('link', { name, exact: true })
  const askedAgain = salma.getByRole('dialog', { name: 'Log in again' })
  async function logInAgain(secret: string) {
    await askedAgain.getByLabel('Password').fill(secret)
    await salma.keyboard.press('Enter')
  }
  await salma.goto(`${fromAnotherPc(shop.url)}/admin/addcoupon`)
  await fillSignIn(salma, 'salma@shop.test', given)
  await expect(menuLink('Coupons')).toBeVisible()
  await expect(menuLink('Staff')).toHaveCount(0)

  await page.getByRole('row', { name: 'Salma' }).click()
  await drawer.getByRole('radio', { name: /^Photo staff/ }).check()
  await press('Save Changes')
  await expect(salma.getByText('Your role cannot open this page')).toBeVisible()
  await expect(menuLink('Coupons')).toHaveCount(0)
  await salma.keyboard.press('Control+k')
  await expect(salma.getByRole('option', { name: 'My account' })).toBeVisible()
  await expect(salma.getByRole('option', { name: /order|coupon|staff|settings/i })).toHaveCount(0)
  await salma.keyboard.press('Escape')

  await page.getByRole('row', { name: 'Salma' }).click()
  await expect(drawer.getByRole('listitem')).toContainText(/Chrome · \w+127\.0\.0\.1Last used/)
  await expectAccessible(page)
  await press('End')
  await logInAgain(given)
  await expect(askedAgain).toBeHidden()

  await press('Disable')
  await logInAgain(given)
  await expect(askedAgain).toContainText('This account is disabled')
  await toast(page, 'has been disabled').getByRole('button', { name: 'Undo' }).click()
  await expect(drawer.getByRole('button', { name: 'Disable' })).toBeVisible()

  await press('Reset password')
  await page.getByLabel('New password').fill(password)
  await page.keyboard.press('Enter')
  await expect(toast(page, 'Salma has a new password')).toBeVisible()
  await logInAgain(password)
  await expect(askedAgain).toBeHidden()

  hanout(['staff', 'role', '--role', 'manager', '--email', 'salma@shop.test', '--data', shop.dataDir])
  await expect(menuLink('Coupons')).toBeVisible()
  await expect(drawer.getByRole('radio', { name: /^Manager/ })).toBeChecked()

  await shop.admin.must('DELETE', '/sessions')
  await expect(page.getByRole('dialog', { name: 'Log in again' }).getByLabel('Password')).toBeFocused()
})

test('staff see their own sessions, and change their password without being logged out', async ({ page }) => {
  const script = await shop.admin.addStaff('warehouse')
  await openOffice(page, shop, '/admin/allorders', script.user.email)
  await page.getByRole('button', { name: 'The warehouse' }).click()
  await page.getByRole('menuitem', { name: 'My account' }).click()
  const sessions = page.getByRole('region', { name: 'Sessions' }).getByRole('listitem')
  await expect(sessions).toContainText(['This session', 'Another program'])

  await page.getByLabel('Current password').fill('not it')
  await page.getByLabel('New password').fill('my own now')
  await page.getByLabel('Repeat it').fill('my own now')
  await page.keyboard.press('Enter')
  await expect(page.getByText('This is not your current password')).toBeVisible()
  await expectAccessible(page)
  await page.getByLabel('Current password').fill(password)
  await page.keyboard.press('Enter')
  await expect(toast(page, 'Your password has been changed')).toBeVisible()
  await expect(sessions).toHaveCount(1)

  // Only a stream on the new session can bring this.
  await shop.admin.must('PUT', `/staff/${script.user._id}`, { name: 'Youssef' })
  await expect(page.getByRole('heading', { name: 'Youssef' })).toBeVisible()
  await expect(page.getByRole('dialog')).toHaveCount(0)
})
