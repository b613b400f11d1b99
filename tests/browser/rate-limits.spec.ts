import { adminEmail } from '../support/served-shop'
import { expect, fromAnotherPc, shopForFile, test } from './fixtures'
import { stepsOf } from './shopper-steps'

const shop = shopForFile()

test.beforeAll(async () => {
  const guess = () => shop.visitor.post('/auth/login', { email: adminEmail, password: 'a guess' })
  await Promise.all(Array.from({ length: 10 }, guess))
})

const waits = { en: /again in 1\d minutes\.$/, fr: /Réessayez dans 1\d minutes\.$/, ar: /بعد 1\d دقيقة\.$/ }

for (const [language, wait] of Object.entries(waits)) {
  test(`after too many guesses both sign-in forms give the wait, in ${language}`, async ({ browser }) => {
    const page = await browser.newPage({ locale: `${language}-MA` })
    const { open, logIn, alert } = stepsOf(page, shop, language)
    await open('/login')
    await logIn(adminEmail)
    await expect(alert).toHaveText(wait)

    await page.goto(`${fromAnotherPc(shop.url)}/admin`)
    await page.locator('#signIn_email').fill(adminEmail)
    await page.locator('#signIn_password').fill('a guess')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('alert').filter({ hasText: wait })).toBeVisible()
    await page.close()
  })
}
