import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { password } from '../support/client'
import { expect, expectAccessible, fromAnotherPc, type Shop } from './fixtures'

/** Between them, these two meet both widths, both directions of writing and both themes. */
export const shoppers = [
  { language: 'en', use: { locale: 'en-GB', viewport: { width: 1280, height: 720 }, colorScheme: 'light' } },
  { language: 'ar', use: { locale: 'ar-MA', viewport: { width: 360, height: 740 }, colorScheme: 'dark' } },
] as const

const wordsAt = (path: string) => JSON.parse(readFileSync(`src/${path}.json`, 'utf8'))

export const wordsIn = (language: string) => ({
  ...wordsAt(`renderer/locales/${language}/shopper`),
  navbar: wordsAt(`renderer/locales/${language}/storefront`).account,
  server: wordsAt(`server/locales/${language}`),
})

/** What a shopper does on the storefront's pages, in one language. */
export function stepsOf(page: Page, shop: Shop, language = 'en') {
  const words = wordsIn(language)
  const main = page.getByRole('main')
  const field = (label: string) => main.getByLabel(label, { exact: true })
  const press = (name: string) => main.getByRole('button', { name, exact: true }).click()
  const follow = (name: string) => main.getByRole('link', { name, exact: true }).click()
  const open = (path: string) => page.goto(fromAnotherPc(shop.url) + path)

  async function logIn(email: string, secret = password) {
    await field(words.fields.email).fill(email)
    await field(words.fields.password).fill(secret)
    await press(words.login.title)
  }

  return {
    words,
    field,
    press,
    follow,
    open,
    logIn,
    heading: page.getByRole('heading', { level: 1 }),
    alert: main.getByRole('alert'),
    cartLink: (count: number) => page.getByRole('link', { name: `${words.navbar.cart} (${count})` }),
    total: main.getByRole('region', { name: words.totals.title }).getByRole('definition').last(),
    expectToast: (text: string) =>
      expect(page.getByRole('region', { name: words.notifications }).getByText(text)).toBeVisible(),

    /** Asks for a private page as a visitor, and logs in to reach it. */
    async openAs(shopper, path: string) {
      await open(path)
      await logIn(shopper.user.email)
      await expect(page).toHaveURL(fromAnotherPc(shop.url) + path)
    },

    async register(email: string) {
      await field(words.fields.name).fill('Salma')
      await field(words.fields.phone).fill('+212 6 12-34-56-78')
      await field(words.fields.email).fill(email)
      await field(words.fields.password).fill(password)
      await field(words.fields.passwordConfirm).fill(password)
      await press(words.register.submit)
    },

    async expectUsable() {
      await expect(page.getByRole('progressbar')).toHaveCount(0)
      await expectAccessible(page)
      await expect(page.locator('html')).toHaveJSProperty('scrollWidth', page.viewportSize()?.width)
    },
  }
}
