import type { Page } from '@playwright/test'
import { callerAt, orderFrom } from '../support/calls'
import { expect, expectAccessible, openOffice, shopForFile, test } from './fixtures'

const shop = shopForFile()

async function onTheLine(page: Page, name: string) {
  await expect(page.getByRole('heading', { name })).toBeFocused()
  await expect(page.getByRole('button', { name: 'Confirmed' })).toBeEnabled()
}

/** A key as another layout sends it: what it types, and where it is. */
const pressOn = (page: Page, key: string, code: string) =>
  page.locator(':focus').dispatchEvent('keydown', { key, code })

test('a round of calls by keyboard, on any layout', async ({ page }) => {
  const { admin } = shop
  const product = await admin.addProduct({ colors: ['#39445a'] })
  const orders = []
  for (const [index, name] of ['Amina', 'Badr', 'Chama', 'Driss', 'Driss'].entries()) {
    const phone = `06000000${name.charCodeAt(0)}`
    orders.push(await orderFrom(admin, product, { name, phone, language: index === 0 ? 'ar' : 'fr' }))
  }
  const read = (index: number) => admin.read(`/orders/${orders[index]._id}`)
  const colleague = callerAt(admin)
  await openOffice(page, shop, '/admin/confirm')

  await onTheLine(page, 'Amina')
  await expect(page.getByRole('link', { name: 'Call', exact: true })).toHaveAttribute(
    'href',
    'tel:+212600000065',
  )
  const whatsApp = new URL((await page.getByRole('link', { name: 'WhatsApp' }).getAttribute('href')) ?? '')
  expect(whatsApp.host + whatsApp.pathname).toBe('wa.me/212600000065')
  expect(whatsApp.searchParams.get('text')).toMatch(/^السلام عليكم Amina.*\n1 × Tagine \(كحلي\)\n/)
  await admin.create(`/orders/${orders[0]._id}/notes`, { text: 'Ask for the floor' })
  await expect(page.getByRole('note')).toHaveText('Ask for the floor — Owner')

  await test.step('a held key confirms one customer, and undo brings them back', async () => {
    await page.keyboard.down('c')
    await onTheLine(page, 'Badr')
    await page.keyboard.down('c')
    await page.keyboard.up('c')
    await page.keyboard.press('u')
    await onTheLine(page, 'Amina')
    expect(await admin.read('/orders?status=confirmed')).toEqual([])
  })

  await test.step('a second press that lands on the next customer does nothing', async () => {
    await page.evaluate(() => {
      const pressAgain = () =>
        document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', { key: 'c', bubbles: true }))
      document.addEventListener('focusin', () => setTimeout(pressAgain), { once: true })
    })
    await pressOn(page, 'ؤ', 'KeyC')
    await onTheLine(page, 'Badr')
    expect(await admin.read('/orders?status=confirmed')).toMatchObject([{ _id: orders[0]._id }])
  })

  await page.keyboard.press('n')
  await onTheLine(page, 'Chama')
  await page.keyboard.press('s')
  await onTheLine(page, 'Driss')
  await expect(page.getByText(`Likely duplicate: order #${orders[4].number}`)).toBeVisible()
  await page.keyboard.press('r')
  await expect(page.getByLabel('Time in Morocco')).toBeFocused()
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await onTheLine(page, 'Driss')
  await expectAccessible(page)
  await page.keyboard.press('x')
  await expect(page.getByRole('button', { name: 'Changed their mind' })).toBeFocused()
  await pressOn(page, "'", 'Digit4')
  await expect(page.getByRole('article', { name: `Order #${orders[4].number}` })).toBeVisible()
  expect(await read(3)).toMatchObject({ status: 'cancelled', reason: 'duplicate' })

  await test.step('the order is changed without letting go of its customer', async () => {
    await onTheLine(page, 'Driss')
    await page.keyboard.press('e')
    await page.getByRole('dialog').getByLabel('Address', { exact: true }).fill('3 rue Neuve')
    expect((await colleague.renew(orders[4])).call).toBeNull()
    await page.keyboard.press('Control+s')
    await expect(page.getByRole('article').getByText('3 rue Neuve')).toBeVisible()
    await expect(page.getByRole('dialog')).toBeHidden()
  })

  await page.keyboard.press('r')
  await expect(page.getByLabel('Time in Morocco')).toBeFocused()
  await page.keyboard.type('18h30')
  await page.keyboard.press('Enter')
  await expect(page.getByText(/Call back about #\d+: .*18:30/)).toBeVisible()
  await expect(page.getByText(/The rest were skipped.* The next call is due: .*\d\d:\d\d/)).toBeVisible()

  await test.step('closing the page releases the customer', async () => {
    await page.keyboard.press('s')
    await onTheLine(page, 'Chama')
    expect((await colleague.next()).call).toBeNull()
    await page.goto('about:blank')
    await expect.poll(async () => (await colleague.next()).call?.order._id).toBe(orders[2]._id)
  })
})
