import type { Page, Route } from '@playwright/test'
import { startMailServer } from '../support/mail-server'
import { photo, plain } from '../support/picture-fixtures'
import { adminEmail, servedShop } from '../support/served-shop'
import { expect, expectAccessible, intercept, openOffice, shopForFile, test, toast } from './fixtures'

const shop = shopForFile()

const stored = async () => (await shop.admin.read('/settings')).settings
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true })
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const savedToast = (page: Page) => toast(page, 'The settings are saved.')

const openSection = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Settings' }).getByRole('link', { name, exact: true }).click()

/** Saves, and gives what was sent. */
async function save(page: Page) {
  const answered = page.waitForResponse((answer) => answer.request().method() === 'PUT')
  await button(page, 'Save Changes').click()
  const sent = (await answered).request().postDataJSON()
  await expect(page.getByText('Not saved yet')).toBeHidden()
  return sent
}

test('the shop is named: changes alone are sent, and neither a clash nor a failure loses them', async ({
  page,
}) => {
  await openOffice(page, shop, '/admin/settings')
  await expect(page).toHaveURL(/\/admin\/settings\/shop$/)
  await field(page, 'Tagline (Français)').fill('Tout pour la <b>cuisine</b>')
  await button(page, 'Add a link').click()
  await field(page, 'Link 1').fill('instagram.com/dar')
  await button(page, 'Save Changes').click()
  await expect(page.getByText('beginning with https://')).toBeVisible()
  await expectAccessible(page)
  await field(page, 'Link 1').fill('https://instagram.com/dar')

  await openSection(page, 'Delivery')
  await button(page, 'Keep editing').click()

  await shop.admin.must('PUT', '/settings', { phone: '0522000000' })
  expect(await save(page)).toEqual({
    tagline: { fr: 'Tout pour la <b>cuisine</b>' },
    socialLinks: ['https://instagram.com/dar'],
    was: { tagline: {}, socialLinks: [] },
  })
  await expect(field(page, 'Phone')).toHaveValue('0522000000')
  await savedToast(page).getByRole('button', { name: 'Undo' }).click()
  await expect(field(page, 'Tagline (Français)')).toHaveValue('')
  await expect(field(page, 'Link 1')).toBeHidden()

  await field(page, 'Shop name').fill('Dar Nadia')
  await intercept(page, '**/api/v1/settings', (route) => route.abort())
  await page.keyboard.press('Enter')
  await expect(page.getByText('Everything you entered is still here.')).toBeVisible()
  await page.unroute('**/api/v1/settings')

  await shop.admin.must('PUT', '/settings', { name: 'Dar Omar' })
  await button(page, 'Save Changes').click()
  await expect(page.getByRole('radio', { name: 'Now in the shop Dar Omar' })).toBeVisible()
  await page.getByRole('radio', { name: 'Yours Dar Nadia' }).check()
  await button(page, 'Save with these values').click()
  await expect(page.getByRole('complementary')).toContainText('Dar Nadia')
  expect(await stored()).toMatchObject({ name: 'Dar Nadia', phone: '0522000000', tagline: {} })
})

test('a section that is chosen while the settings load is the one that opens', async ({ page }) => {
  let letSettingsIn
  const slowLine = new Promise((resolve) => (letSettingsIn = resolve))
  await page.route('**/api/v1/settings', (route) => slowLine.then(() => route.continue()))
  const code = new Promise<Route>((resolve) => void page.route('**/legal-section-*.js', resolve))
  await openOffice(page, shop, '/admin/settings')
  await expect(page.getByRole('main').locator('.ant-spin')).toBeVisible()

  const terms = page.getByRole('link', { name: 'Terms and privacy' })
  await terms.click()
  await expect(terms).toHaveClass(/pending/)
  letSettingsIn()
  await expect(page.getByRole('main').locator('.ant-spin')).toBeHidden()
  await (await code).continue()
  await expect(page.getByRole('form', { name: 'Terms and privacy' })).toBeVisible()
})

test('promotions, delivery fees and terms reach the storefront', async ({ page }) => {
  const kitchen = await shop.admin.create('/categories', { name: 'Kitchen' })
  await openOffice(page, shop, '/admin/settings/home')
  const promotion = (position: number) => page.getByRole('group', { name: `Promotion ${position}` })
  for (const [index, title] of ['Everything', 'Tagines'].entries()) {
    await button(page, 'Add a promotion').click()
    await promotion(index + 1)
      .getByLabel('Title (English)')
      .fill(title)
  }
  await promotion(2).getByLabel('Leads to').click()
  await page.getByTitle('Kitchen').click()
  const { buffer } = await photo('red.jpg', plain('red'))
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dragged = new DataTransfer()
      dragged.items.add(new File([new Uint8Array(bytes)], 'red.jpg'))
      return dragged
    },
    [...buffer],
  )
  await promotion(2).dispatchEvent('drop', { dataTransfer })
  await expect(promotion(2).getByRole('button', { name: 'Replace' })).toBeVisible()
  await promotion(2).getByRole('button', { name: 'Move up' }).click()
  await expectAccessible(page)

  const opening = page.context().waitForEvent('page')
  await button(page, 'Open the preview').click()
  const preview = (await opening).frameLocator('iframe')
  await expect(preview.getByText('Kitchen').first()).toBeAttached()
  await save(page)
  await expect(preview.getByText('Tagines').first()).toBeAttached()
  expect((await stored()).promotions).toEqual([
    { categoryId: kitchen._id, title: { en: 'Tagines' }, text: {}, picture: expect.stringMatching(/\.jpg$/) },
    { categoryId: null, title: { en: 'Everything' }, text: {}, picture: null },
  ])

  await openSection(page, 'Delivery')
  await expect(field(page, 'Default fee')).toHaveValue('')
  await field(page, 'Default fee').fill('39,50')
  await field(page, 'Free delivery from').fill('1 000')
  await button(page, 'Add a city').click()
  await field(page, 'City 1').fill('كازا')
  await page.getByRole('option', { name: 'Casablanca' }).click()
  await field(page, 'Fee for city 1').fill('0')
  await button(page, 'Add a city').click()
  await field(page, 'City 2').fill('casa')
  await field(page, 'Fee for city 2').fill('60')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Casablanca already has a fee.')).toBeVisible()
  await field(page, 'City 2').fill('Imlil')
  await save(page)
  await expectAccessible(page)
  const { deliveryFee, freeDeliveryFrom, cityFees } = await shop.visitor.read('/storefront')
  expect([deliveryFee, freeDeliveryFrom, cityFees]).toEqual([39.5, 1000, { Casablanca: 0, Imlil: 60 }])

  await openSection(page, 'Terms and privacy')
  await field(page, 'Terms (العربية)').fill(' الشرط الأول\n\nالشرط الثاني ')
  await intercept(page, '**/api/v1/settings', async (route) => {
    if (route.request().method() === 'PUT')
      await field(page, 'Privacy (English)').fill('Typed during the save')
    await route.continue()
  })
  await page.keyboard.press('Control+s')
  await expect(field(page, 'Terms (العربية)')).toHaveValue('الشرط الأول\n\nالشرط الثاني')
  await expect(field(page, 'Privacy (English)')).toHaveValue('Typed during the save')
  await button(page, 'Discard').click()
  await expect(field(page, 'Privacy (English)')).toHaveValue('')
  expect(await shop.visitor.read('/storefront/legal')).toEqual({
    terms: { ar: 'الشرط الأول\n\nالشرط الثاني' },
    privacy: {},
  })
})

test('mail is set up and tried, and its password is never shown again', async ({ page }) => {
  const mail = await startMailServer({ login: { user: 'orders@shop.test', password: 'right secret' } })
  try {
    await openOffice(page, shop)
    const warning = page.getByRole('link', { name: 'Mail is not set up' })
    await warning.click()
    await field(page, 'Server').fill('127.0.0.1')
    await field(page, 'Port').fill(String(mail.port))
    await field(page, 'User').fill('orders@shop.test')
    await field(page, 'Password').fill('wrong secret')
    await expect(button(page, 'Send a test')).toBeDisabled()
    await save(page)
    await expect(savedToast(page)).toHaveText('The settings are saved.')
    await expect(warning).toBeHidden()
    await expect(field(page, 'Password')).toHaveValue('')
    await expect(field(page, 'Password')).toHaveAttribute('placeholder', /^Stored/)

    await button(page, 'Send a test').click()
    await expect(page.getByRole('alert')).toContainText('Wrong user or password')
    await shop.visitor.must('POST', '/auth/forgotPassword', { email: adminEmail })
    await expect.poll(async () => (await shop.admin.read('/settings')).mail.lastError).not.toBeNull()
    await page.reload()
    await expect(toast(page, 'Waiting to be sent: 1')).toContainText('Wrong user or password')
    await expectAccessible(page)

    await field(page, 'Password').fill('right secret')
    expect(await save(page)).toEqual({ mailPassword: 'right secret', was: {} })
    await button(page, 'Send a test').click()
    await expect(page.getByText('The mail server took the message.')).toBeVisible()
    expect((await mail.next()).recipients).toEqual([adminEmail])

    await field(page, 'Server').fill('localhost')
    await expect(page.getByText('The stored password is not sent to another server')).toBeVisible()
    await field(page, 'Server').fill('127.0.0.1')
    await button(page, 'Remove: Password').click()
    await save(page)
    expect((await shop.admin.read('/settings')).storedSecrets).toEqual([])
  } finally {
    await mail.stop()
  }
})

test('where HANOUT_SMTP_URL names the mail server, the office says so and tries that one', async ({
  page,
}) => {
  const mail = await startMailServer()
  const hosted = await servedShop({ env: { HANOUT_SMTP_URL: mail.url } })
  try {
    await openOffice(page, hosted, '/admin/settings/mail')
    await expect(page.getByRole('note')).toContainText('HANOUT_SMTP_URL names the mail server')
    await expect(field(page, 'Server')).toBeHidden()
    await field(page, 'Sender').fill('hello@shop.test')
    await save(page)
    await button(page, 'Send a test').click()
    expect((await mail.next()).from.address).toBe('hello@shop.test')
  } finally {
    await Promise.all([hosted.remove(), mail.stop()])
  }
})

test('a card provider is offered once it has its keys, which stay while it needs them', async ({ page }) => {
  await openOffice(page, shop, '/admin/settings/card')
  await expect(page.getByRole('radio')).toHaveCount(3)
  await page.getByRole('radio', { name: 'Stripe' }).check()
  await expect(page.getByText('neither has met the live service')).toBeVisible()
  await expect(page.getByRole('definition').first()).toHaveText(/^http.*\/pay\/callback\/stripe$/)
  await field(page, 'Secret key').fill('pk_test_1')
  await button(page, 'Save Changes').click()
  await expect(page.getByText('begins with sk_ or rk_')).toBeVisible()
  await expect(page.getByText('This is required.')).toBeVisible()
  await field(page, 'Secret key').fill('sk_test_1')
  await field(page, 'Signing secret').fill('whsec_1')
  await save(page)
  expect((await shop.visitor.read('/storefront')).cardProvider).toBe('stripe')

  await button(page, 'Remove: Secret key').click()
  await button(page, 'Save Changes').click()
  await expect(page.getByText('The chosen provider needs this.')).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('radio', { name: 'None' }).check()
  await expect(page.getByText('neither has met the live service')).toBeHidden()
  await save(page)
  expect(await shop.admin.read('/settings')).toMatchObject({
    settings: { cardProvider: null },
    storedSecrets: ['stripeWebhookSecret'],
  })
})

test('in Arabic and the dark, every section passes axe, and a phone number reads left to right', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' })
  await openOffice(page, shop, '/admin/settings/shop')
  await page.keyboard.press('Control+k')
  await page.getByRole('option', { name: 'العربية' }).click()
  await expect(field(page, 'الهاتف')).toHaveCSS('direction', 'ltr')
  await expect(page.locator('input[dir=auto]').first()).toHaveCSS('unicode-bidi', 'plaintext')
  for (const link of await page.getByRole('navigation', { name: 'الإعدادات' }).getByRole('link').all()) {
    await link.click()
    await expect(page.getByRole('form', { name: await link.innerText() })).toBeVisible()
    await expectAccessible(page)
  }
})
