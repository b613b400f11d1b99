import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, type Locator, type Page } from '@playwright/test'
import { stepsOf } from '../browser/shopper-steps'
import { type Shop, toast } from '../browser/fixtures'
import { password } from '../support/client'
import { statementHeadings } from '../support/courier-steps'
import { sideMenu } from '../support/main-job'
import { orderDrawer } from '../support/order-steps'
import { legalMentions, readPdf } from '../support/printed'
import { plugInScanner } from '../support/scanner'
import { adminEmail } from '../support/served-shop'
import { button, expect, test } from './fixtures'
import { acceptSaveDialog, isOnX11, suggestFolder } from './save-dialog'

const barcode = '6111234567895'

/** In a browser of the shopper's own: two teapots, paid at the door. */
async function orderInStorefront(shop: Shop, product) {
  const { findBrowser } = await import('../../scripts/find-browser.mjs')
  const browser = await chromium.launch({ executablePath: findBrowser() })
  try {
    const page = await browser.newPage({ locale: 'en-GB' })
    const { words, press, follow, field, logIn, total } = stepsOf(page, shop)
    const { user } = await shop.visitor.signUp({ name: 'Nadia Alami' })
    await page.goto(`${shop.url}/login`)
    await logIn(user.email)
    await page.getByRole('link', { name: product.title }).first().click()
    await press(words.buy.add)
    await follow(words.buy.viewCart)
    await press(words.cart.more)
    await expect(total).toHaveText(/^299.80/)
    await follow(words.cart.checkout)
    await field(words.checkout.address).fill('3 rue de la Kasbah')
    await field(words.checkout.city).fill('Tanger')
    await field(words.fields.phone).fill('0661223344')
    await press(words.checkout.order)
    await expect(page.getByRole('article')).toContainText(words.orders.status.new)
  } finally {
    await browser.close()
  }
}

function keysOf(office: Page) {
  const { keyboard } = office

  /** Types where the focus already is, which must be this field. */
  async function typeIn(field: Locator, text: string, key = 'Enter') {
    await expect(field).toBeFocused()
    await keyboard.type(text)
    await keyboard.press(key)
  }

  /** Whatever needs more than a few tabs is out of the keyboard's reach in practice. */
  async function tabTo(target: Locator, { tabsMax = 3 } = {}) {
    await expect(target).toBeEnabled()
    const hasFocus = () => target.evaluate((element) => element === document.activeElement)
    for (let tabs = 0; tabs < tabsMax && !(await hasFocus()); tabs++) await keyboard.press('Tab')
    await expect(target).toBeFocused()
  }

  async function pressButton(target: Locator, options?) {
    await tabTo(target, options)
    await keyboard.press('Enter')
  }

  async function goTo(words: string) {
    await keyboard.press('Control+k')
    await expect(office.getByRole('dialog').getByRole('combobox')).toBeFocused()
    // Any quicker, the packing page would take it for a scan.
    await keyboard.type(words, { delay: 50 })
    await expect(office.getByRole('option', { selected: true })).toContainText(words)
    await keyboard.press('Enter')
  }

  return { keyboard, typeIn, pressButton, goTo }
}

test('an order goes from the storefront to reconciled cash, by keyboard alone', async ({
  desktop,
  server,
}) => {
  test.skip(!isOnX11, "Only X11 lets a test press a key in the system's save dialog")
  const { admin } = server
  await admin.must('PUT', '/settings', { ...legalMentions, deliveryFee: 30 })
  const teapot = await admin.addProduct({ title: 'Teapot', price: 149.9, barcode })
  await orderInStorefront(server, teapot)

  const office = await desktop.launch()
  const folder = await suggestFolder(desktop)
  const { keyboard, typeIn, pressButton, goTo } = keysOf(office)
  const scan = await plugInScanner(office)
  const drawer = orderDrawer(office, 1001)

  async function saved(name: RegExp) {
    await acceptSaveDialog(desktop)
    await expect.poll(() => readdirSync(folder)).toEqual([expect.stringMatching(name)])
    const file = join(folder, readdirSync(folder)[0])
    const bytes = readFileSync(file)
    rmSync(file)
    return bytes
  }

  async function savedPaper(name: RegExp) {
    const [page, ...others] = await readPdf(await saved(name))
    expect(others).toEqual([])
    await expect(office.getByText('Preparing the papers')).toBeHidden()
    return page
  }

  await test.step('sign in', async () => {
    await pressButton(button(office, 'Connect to a server'))
    await typeIn(office.getByLabel('Server address'), server.url)
    await typeIn(office.getByLabel('Email'), adminEmail, 'Tab')
    await typeIn(office.getByLabel('Password'), password)
    await expect(sideMenu(office)).toBeVisible()
  })

  await test.step('confirm it by phone', async () => {
    await goTo('Calls')
    await expect(office.getByRole('heading', { name: 'Nadia Alami' })).toBeFocused()
    await expect(button(office, 'Confirmed')).toBeEnabled()
    await keyboard.press('c')
    await expect(office.getByText('Nobody to call right now')).toBeVisible()
  })

  await test.step('save its slip and its invoice', async () => {
    await goTo('#1001')
    await expect(button(drawer, 'Print')).toBeVisible()
    await keyboard.press('Control+p')
    await expect(office.getByRole('radio', { name: 'Packing slip' })).toBeFocused()
    await pressButton(button(office, 'Save as PDF'))
    expect(await savedPaper(/^Packing slip 1001\.pdf$/)).toEqual({
      size: [210, 297],
      text: expect.stringMatching(/H1001.*Teapot.*To collect 329\.80 MAD/),
    })

    await keyboard.press('Control+p')
    await expect(office.getByRole('radio', { name: 'Packing slip' })).toBeFocused()
    await keyboard.press('ArrowUp')
    await expect(button(office, 'Issue and save as PDF')).toBeEnabled()
    await pressButton(button(office, 'Issue and save as PDF'))
    expect((await savedPaper(/^Invoice F-000001\.pdf$/)).text).toMatch(/Nadia Alami.*54\.97.*329\.80/)
    await keyboard.press('Escape')
    await expect(drawer).toBeHidden()
  })

  await test.step('pack it, and save its label', async () => {
    await goTo('Packing')
    await expect(office.getByLabel('Scan or type a code')).toBeFocused()
    await scan(['H1001', barcode, barcode])
    await expect(office.getByText('Order #1001 is complete')).toBeVisible()
    await pressButton(button(office, 'Save as PDF'))
    expect(await savedPaper(/^Label 1001\.pdf$/)).toEqual({
      size: [100, 150],
      text: expect.stringMatching(/06 61 22 33 44.*To collect 329\.80 MAD/),
    })
  })

  await test.step('hand it to a new courier, with the sheet and the manifest', async () => {
    await goTo('Couriers')
    await expect(office.getByText('No courier yet')).toBeVisible()
    await keyboard.press('n')
    await typeIn(office.getByLabel('Name'), 'Atlas Express')
    await expect(office.getByRole('dialog')).toBeHidden()
    await keyboard.press('h')
    await expect(office.getByPlaceholder('Scan a slip')).toBeFocused()
    await scan(['H1001', 'OZ-778'])
    await expect(office.getByLabel('Tracking number of order 1001')).toHaveValue('OZ-778')
    await keyboard.press('Control+Enter')

    await expect(button(office, 'Courier’s sheet')).toBeFocused()
    await pressButton(button(office, 'As CSV'))
    expect(String(await saved(/^Atlas Express .*\.csv$/))).toMatch(/OZ-778.*;Nadia Alami;.*;329,80?;Tanger/)
    await pressButton(button(office, 'Save as PDF').first())
    expect((await savedPaper(/^Manifest .*\.pdf$/)).text).toMatch(/Atlas Express.*OZ-778.*329\.80/)
    await keyboard.press('Escape')
    await expect(office.getByRole('dialog')).toBeHidden()
  })

  await test.step("import the courier's statement", async () => {
    await goTo('Import a statement')
    const chooser = office.waitForEvent('filechooser')
    await pressButton(button(office, 'Choose a file'), { tabsMax: 0 })
    const buffer = Buffer.from(`${statementHeadings}\nOZ-778;;Livré;329,80;25`)
    await (await chooser).setFiles({ name: 'relevé.csv', mimeType: 'text/csv', buffer })
    await expect(office.getByRole('row', { name: /OZ-778/ })).toContainText('Paid')
    await keyboard.press('Control+Enter')
    await expect(toast(office, 'Statement lines recorded: 1')).toBeVisible()
  })

  await goTo('#1001')
  await expect(drawer.getByText(/^Atlas Express paid 329\.80\sMAD$/)).toBeVisible()
  expect(await admin.read('/orders')).toMatchObject([{ status: 'delivered', isPaid: true }])
  expect(await admin.read('/parcels')).toMatchObject([{ due: 329.8, collected: 329.8, fee: 25, owed: 0 }])
  expect(await admin.read(`/products/${teapot._id}`)).toMatchObject({ quantity: 8 })
})
