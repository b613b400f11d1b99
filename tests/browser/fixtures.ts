import AxeBuilder from '@axe-core/playwright'
import { test as base, expect, type Page, type Route } from '@playwright/test'
import { password } from '../support/client'
import { adminEmail, servedShop } from '../support/served-shop'

export { expect }

export type Shop = Awaited<ReturnType<typeof servedShop>>

/** Gives the tests of one file a shop of their own. Call it at the top of the file; `demo` holds flags for `hanout demo`. */
export function shopForFile(options?: { demo?: string[] }): Shop {
  const shop = {} as Shop
  base.beforeAll(async () => {
    Object.assign(shop, await servedShop(options))
  })
  base.afterAll(() => shop.remove())
  return shop
}

/** The shop as another PC reaches it: over plain HTTP, where the browser has no secure context. */
export const fromAnotherPc = (url: string) => url.replace('127.0.0.1', 'shop.test')

export async function fillSignIn(page: Page, email = adminEmail, secret = password) {
  await page.getByLabel('Email').fill(email)
  await page.getByLabel('Password').fill(secret)
  await page.getByRole('button', { name: 'Log in' }).click()
}

/** Signs in through the form and waits for the office at `path`. */
export async function openOffice(
  page: Page,
  shop: Pick<Shop, 'url'>,
  path = '/admin/allorders',
  email = adminEmail,
) {
  await page.goto(fromAnotherPc(shop.url) + path)
  await fillSignIn(page, email)
  await expect(page.getByRole('navigation', { name: 'Main menu' })).toBeVisible()
}

/** `page.route`, once the page's requests really pass through it. One made straight after `route` can slip by. */
export async function intercept(page: Page, ...route: Parameters<Page['route']>) {
  await page.route(...route)
  await page.route('**/probe.txt', (probe) => probe.fulfill({ status: 204 }))
  await expect.poll(() => page.evaluate(async () => (await fetch('/probe.txt')).status)).toBe(204)
}

/** Holds every call with this method, as a slow link does. Gives the way to get the next one. */
export async function holdCalls(page: Page, method = 'PUT') {
  const held: Route[] = []
  await intercept(page, '**/api/v1/**', (route) =>
    route.request().method() === method ? void held.push(route) : route.fallback(),
  )
  return async () => {
    await expect.poll(() => held.length, { intervals: [50] }).toBe(1)
    return held.pop()
  }
}

/** Leaves the event stream unanswered, for a test of what happens on a screen that is out of date. Call it first. */
export const withoutLiveUpdates = (page: Page) => page.route('**/api/v1/events', () => {})

export const toast = (page: Page, words: string) => page.getByRole('status').filter({ hasText: words })

export const discardQuestion = (page: Page) => page.getByRole('dialog', { name: 'Discard your changes?' })

interface AxeScope {
  onlyRule?: string
  /** Selects a part that has been checked already. */
  outside?: string
}

/** Runs axe's WCAG A and AA rules, once nothing is fading: half-drawn text has too little contrast. */
export async function axeFindings(page: Page, { onlyRule, outside }: AxeScope = {}) {
  await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== 'running'))
  // The other mode opens a page of its own for every check, to reach into frames from other origins.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
  if (outside) axe.exclude(outside)
  if (onlyRule) axe.withRules(onlyRule)
  else axe.withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'])
  const { violations } = await axe.analyze()
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
}

export const expectAccessible = async (page: Page) => expect(await axeFindings(page)).toEqual([])

/** Playwright's `test`, failing on an uncaught error or a content policy violation in any page. */
export const test = base.extend({
  context: async ({ context }, run) => {
    const faults: string[] = []
    context.on('weberror', (fault) => faults.push(fault.error().stack ?? fault.error().message))
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text())
    })
    await run(context)
    expect(faults).toEqual([])
  },
})
