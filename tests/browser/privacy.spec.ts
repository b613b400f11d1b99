import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { orderFrom } from '../support/calls'
import { password } from '../support/client'
import { expect, expectAccessible, openOffice, shopForFile, test, toast } from './fixtures'
import { stepsOf } from './shopper-steps'

const shop = shopForFile()

async function downloadBy(page: Page, name: string) {
  const downloading = page.waitForEvent('download')
  await page.getByRole('button', { name, exact: true }).last().click()
  return JSON.parse(readFileSync(await (await downloading).path(), 'utf8'))
}

test('a shopper and an admin export and erase', async ({ page }) => {
  const { admin, visitor } = shop
  const product = await admin.addProduct()
  const deliver = ({ _id }) => admin.must('PUT', `/orders/${_id}/status`, { status: 'delivered' })
  const dialog = page.getByRole('dialog').last()
  const eraseButton = dialog.getByRole('button', { name: 'Erase for good' })

  await test.step('the shopper, from their profile', async () => {
    const shopper = await visitor.signUp({ name: 'Zineb Alami' })
    const order = await shopper.buy(product)
    const steps = stepsOf(page, shop)
    await steps.openAs(shopper, '/user/profile')
    expect(await downloadBy(page, 'Download my data')).toMatchObject({
      account: { name: 'Zineb Alami' },
      orders: [{ number: order.number }],
    })

    await steps.press('Erase my account')
    await dialog.getByLabel(steps.words.password.current, { exact: true }).fill(password)
    await eraseButton.click()
    await expect(dialog.getByRole('alert')).toContainText(`#${order.number}`)
    await deliver(order)
    await eraseButton.click()
    await steps.expectToast('Your account has been erased.')
    expect((await shopper.get('/users/getMe')).status).toBe(401)
  })

  await test.step('an admin, for a phone customer who also has an account', async () => {
    const phone = '0700000001'
    await visitor.signUp({ name: 'Amina Tazi', email: 'amina@shop.test', phone })
    await deliver(await orderFrom(admin, product, { phone }))
    await openOffice(page, shop, `/admin/customers/${phone.padStart(24, '0')}`)
    await expect(page.getByRole('dialog').getByRole('list', { name: 'Orders' })).toBeVisible()
    await expectAccessible(page)
    await page.getByRole('dialog').getByRole('button', { name: 'Personal data' }).click()
    await dialog.getByRole('button', { name: 'amina@shop.test' }).click()
    await expect(dialog.getByText('Included', { exact: true })).toBeVisible()
    await expectAccessible(page)
    expect(await downloadBy(page, 'Export')).toMatchObject({ account: { phone }, customers: [{ phone }] })

    await expect(eraseButton).toBeDisabled()
    await dialog.getByRole('checkbox').check()
    await eraseButton.click()
    await expect(toast(page, 'The personal data is erased.')).toBeVisible()
    await expect(page.getByRole('dialog')).toHaveCount(0)
    await expect(page.getByText('There is no customer yet')).toBeVisible()

    await page.getByRole('button', { name: 'Personal data' }).click()
    await dialog.getByLabel('Account’s e-mail').fill('amina@shop.test')
    await page.keyboard.press('Enter')
    await expect(dialog.getByText('No account or customer matches.')).toBeVisible()
    await page.keyboard.press('Escape')
  })

  await test.step('diagnostics are copied, also without a secure context', async () => {
    await page.getByRole('button', { name: /Owner/ }).click()
    await page.getByRole('menuitem', { name: 'Copy diagnostics' }).click()
    await expect(dialog.getByRole('textbox')).toHaveValue(/Browser: .*Database: SQLite/s)
    await dialog.getByRole('button', { name: 'Copy diagnostics' }).click()
    await expect(toast(page, 'The diagnostics are copied.')).toBeVisible()
  })
})
