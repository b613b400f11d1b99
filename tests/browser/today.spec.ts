import type { Locator, Route } from '@playwright/test'
import {
  expect,
  expectAccessible,
  intercept,
  openOffice,
  shopForFile,
  test,
  toast,
  withoutLiveUpdates,
} from './fixtures'

const shop = shopForFile({ demo: ['--products', '12', '--orders', '150'] })

test('figures open the orders that they count, and a customer is blacklisted', async ({ page }) => {
  await openOffice(page, shop, '/admin?period=year')

  async function expectOrdersBehind(link: Locator) {
    await expect(link).toHaveText(/\d$/)
    const count = /\d+$/.exec(await link.innerText())?.[0]
    await link.press('Enter')
    await expect(page.getByText(new RegExp(`^${count} results?$`))).toBeVisible()
    await page.goBack()
  }
  async function firstRowOf(name: string) {
    const panel = page.getByRole('region', { name })
    await panel.getByRole('button', { name: 'Show table' }).click()
    return panel.getByRole('row').nth(1).getByRole('link')
  }

  await expectOrdersBehind(page.getByRole('main').getByRole('link', { name: /^Calls due/ }))
  await expectOrdersBehind(page.getByRole('link', { name: /^Delivered \d/ }))
  await expectOrdersBehind((await firstRowOf('Rates by city')).first())
  await expectOrdersBehind((await firstRowOf('Best sellers')).nth(1))

  const bars = page.getByRole('region', { name: 'Best sellers' }).getByRole('link')
  await bars.first().focus()
  await page.keyboard.press('ArrowDown')
  await expect(bars.nth(1)).toBeFocused()
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: /^Remove this filter Sold/ })).toBeVisible()

  const [best] = await shop.admin.read('/customers?sort=-orderCount')
  await page.getByRole('link', { name: 'Customers' }).click()
  await page.getByPlaceholder('Name, phone or city', { exact: true }).fill(`+212 ${best.phone.slice(1)}`)
  await expect(page.getByText('1 result')).toBeVisible()
  await page.getByRole('grid').getByText(best.name).click()
  const drawer = page.getByRole('dialog', { name: best.name })
  await expect(drawer.getByRole('listitem')).toHaveCount(Math.min(best.orderCount, 20))
  await drawer.getByRole('button', { name: 'Add to blacklist' }).click()
  await page.getByLabel('Reason').fill('Never home')
  await page.keyboard.press('Enter')
  await expect(drawer.getByRole('alert')).toHaveText('Blacklisted: Never home')
  await toast(page, 'is on the blacklist').getByRole('button', { name: 'Undo' }).click()
  await expect(drawer.getByRole('alert')).toBeHidden()
  await expectAccessible(page)
})

test('the sales keep their place while they are summed', async ({ page }) => {
  const held: Route[] = []
  await withoutLiveUpdates(page)
  await openOffice(page, shop)
  await intercept(page, '**/reports/sales?*', (route) => void held.push(route))
  await page.getByRole('link', { name: 'Today' }).click()
  const lastPanel = page.getByRole('heading', { name: 'Rates by city' })
  await expect(lastPanel).toBeVisible()
  const topOfLast = () => lastPanel.evaluate((heading) => heading.getBoundingClientRect().top)
  const top = await topOfLast()

  await expect.poll(() => held.length).toBe(1)
  await held[0].continue()
  const orders = page.getByRole('main').getByRole('link', { name: /^Orders \d/ })
  const ofTheWeek = String(await orders.getAttribute('href'))
  expect(await topOfLast()).toBeCloseTo(top, 0)

  await page.getByText('90 days').click()
  await expect.poll(() => held.length).toBe(2)
  await expect(orders).toHaveAttribute('href', ofTheWeek)
  await held[1].continue()
  await expect(orders).not.toHaveAttribute('href', ofTheWeek)
})
