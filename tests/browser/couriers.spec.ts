import { statementHeadings } from '../support/courier-steps'
import { expect, expectAccessible, openOffice, shopForFile, test, toast } from './fixtures'

const shop = shopForFile()

test('parcels are scanned to a new courier, and its statement leaves a debt that is written off', async ({
  page,
}) => {
  const { admin } = shop
  const product = await admin.addProduct({ price: 200 })
  const shopper = await admin.signUp()
  for (let count = 0; count < 3; count++)
    await admin.must('PUT', `/orders/${(await shopper.buy(product))._id}/status`, { status: 'packed' })
  async function scan(code: string) {
    await page.keyboard.type(code)
    await page.keyboard.press('Enter')
  }
  const tracking = (number: number) => page.getByLabel(`Tracking number of order ${number}`)

  await openOffice(page, shop, '/admin/couriers')
  await expect(page.getByText('No courier yet')).toBeVisible()
  await page.keyboard.press('n')
  await expect(page.getByLabel('Name')).toBeFocused()
  await scan('Atlas Express')
  await expect(page.getByRole('dialog')).toBeHidden()

  await page.keyboard.press('h')
  await expect(page.getByPlaceholder('Scan a slip')).toBeFocused()
  await scan('H1001')
  await scan('OZ-778')
  await expect(tracking(1001)).toHaveValue('OZ-778')
  await scan('H9999')
  await expect(page.getByRole('alert')).toContainText('No order has the code H9999')
  await page.getByRole('button', { name: 'Add all packed orders (3)' }).click()
  await tracking(1002).focus()
  await tracking(1002).evaluate((input) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', 'OZ-779\r\noz778\r\n')
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
  })
  await expect(page.getByText('Another parcel has this number.')).toBeVisible()
  await expectAccessible(page)
  await tracking(1003).fill('')
  await page.keyboard.press('Control+Enter')

  await expect(page.getByRole('button', { name: 'Courier’s sheet' })).toBeFocused()
  await expectAccessible(page)
  const download = page.waitForEvent('download')
  await page.keyboard.press('Enter')
  expect((await download).suggestedFilename()).toMatch(/^Atlas Express .*\.xlsx$/)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()

  await page.keyboard.press('i')
  const lines = [
    statementHeadings,
    'OZ-778;;Livré;200;30',
    'OZ-779;;Remis;150;30',
    'H1003;;Refusé;;10',
    'X1;;Livré;90;30',
  ]
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'relevé.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('\n')) })
  await expect(page.getByRole('tab', { selected: true })).toBeFocused()
  await page.getByLabel('Meaning of “Remis”').click()
  await page.getByTitle('Delivered, and its cash paid out').last().click()
  await page.getByRole('tab', { name: 'Lines' }).click()
  await expect(page.getByRole('row', { name: /OZ-779/ })).toContainText('50.00 MAD stays owed.')
  await expect(page.getByRole('row', { name: /X1/ })).toContainText('Unknown parcel')
  await expectAccessible(page)
  await page.keyboard.press('Control+Enter')
  await expect(toast(page, 'Statement lines recorded: 3')).toBeVisible()

  const debt = page.getByRole('link', { name: '50.00 MAD 1 parcel' }).first()
  await expect(debt).toBeVisible()
  await expectAccessible(page)
  await debt.click()
  await page
    .getByRole('row', { name: /OZ-779/ })
    .getByText('OZ-779')
    .click()
  await expect(page.getByText('Atlas Express paid 150.00 MAD, and still owes 50.00 MAD')).toBeVisible()
  await page.getByRole('button', { name: 'Settle by hand' }).click()
  await expect(page.getByLabel('Amount')).toBeFocused()
  await expectAccessible(page)
  await page.getByLabel('It will not be paid').check()
  await page.getByLabel('Amount').press('Enter')
  await expect(page.getByText('50.00 MAD written off')).toBeVisible()
  await page.getByRole('dialog', { name: 'Order #1002' }).getByRole('button', { name: 'Close' }).click()
  await expect(page).toHaveURL(/couriers\/parcels\?courier=\w+&owed=any$/)
  expect((await admin.read('/orders?sort=number')).map(({ status, isPaid }) => [status, isPaid])).toEqual([
    ['delivered', true],
    ['delivered', true],
    ['refused', false],
  ])
})
