import type { Locator, Page } from '@playwright/test'
import { axeFindings, expect, fromAnotherPc, openOffice, shopForFile, test } from './fixtures'

const shop = shopForFile({ demo: ['--products', '8', '--orders', '40'] })

const settings = ['shop', 'home', 'delivery', 'invoices', 'legal', 'mail', 'card', 'photos', 'backups']

const pages = [
  '',
  'allorders',
  'neworder',
  'confirm',
  'customers',
  'pack',
  'returns',
  'stock',
  'stock/receive',
  'stock/count',
  'couriers',
  'couriers/new',
  'couriers/parcels',
  'couriers/hand-overs',
  'couriers/hand-over',
  'couriers/statements',
  'couriers/import',
  'accounts',
  'allproducts',
  'addproduct',
  'import',
  'photos',
  'addcategory',
  'addsubcategory',
  'addbrand',
  'addcoupon',
  'reviews',
  'activity',
  'staff',
  'staff/new',
  'profile',
  ...settings.map((section) => `settings/${section}`),
  'no-such-page',
]

/** Each opens on the first record that this call lists. */
const drawers = {
  orders: '/orders',
  editorder: '/orders?status=new',
  confirm: '/orders?status=new',
  customers: '/customers',
  'stock/products': '/products',
  'couriers/edit': '/couriers',
  'couriers/parcels': '/orders?status=delivered',
  'couriers/hand-overs': '/hand-overs',
  accounts: '/invoices',
  editproduct: '/products',
  editcategory: '/categories',
  editsubcategory: '/subcategories',
  editbrand: '/brand',
  editcoupon: '/coupon',
  reviews: '/review',
  activity: '/activity',
  staff: '/staff',
}

const backgrounds = { dark: 'rgb(22, 21, 19)', light: 'rgb(245, 243, 239)' }

async function wear(page: Page, colorScheme: keyof typeof backgrounds) {
  await page.emulateMedia({ colorScheme })
  await expect(page.locator('body')).toHaveCSS('background-color', backgrounds[colorScheme])
}

const menu = 'nav[aria-label="Main menu"]'

async function checkRoute(page: Page, path: string, drawn: Locator, outside?: string) {
  await wear(page, 'light')
  await page.goto(`${fromAnotherPc(shop.url)}/admin/${path}`)
  await expect(drawn.first()).toBeVisible()
  await expect(page.locator('[aria-busy=true], [aria-label="Loading…"]')).toHaveCount(0)
  expect.soft(await axeFindings(page, { outside }), `/admin/${path}`).toEqual([])
  // Only the colours differ.
  await wear(page, 'dark')
  const inTheDark = await axeFindings(page, { outside, onlyRule: 'color-contrast' })
  expect.soft(inTheDark, `/admin/${path} in the dark`).toEqual([])
}

test.beforeEach(async ({ page }) => {
  test.slow()
  await openOffice(page, shop)
})

test('every page of the office passes axe, in the light and in the dark', async ({ page }) => {
  const heading = page.getByRole('main').getByRole('heading')
  const linked = new Set<string | null>()
  for (const path of pages) {
    // The menu is the same on every page, and is checked with the first.
    await checkRoute(page, path, heading, path === pages[0] ? undefined : menu)
    const hrefs = await page.locator('nav a').evaluateAll((links) => links.map((a) => a.getAttribute('href')))
    for (const href of hrefs) linked.add(href)
  }

  // A page that joins a menu or a row of tabs has to join this test too.
  const linkedPages = [...linked].map((href) => href?.replace(/^\/admin\/?|\?.*/g, ''))
  expect([...pages, 'settings']).toEqual(expect.arrayContaining(linkedPages))
})

test('so does the drawer of every kind of record', async ({ page }) => {
  for (const [path, list] of Object.entries(drawers)) {
    const [first] = await shop.admin.read(list)
    await checkRoute(page, `${path}/${first._id ?? first.id}`, page.getByRole('dialog'), `${menu}, main`)
    await expect(page.getByRole('button', { name: 'Try again' })).toHaveCount(0)
  }
})

function pointsAtWhatExists(field: Element) {
  const optionId = field.getAttribute('aria-activedescendant')
  return !optionId || document.getElementById(optionId) !== null
}

test('so does each list that a field or a button opens', async ({ page }) => {
  const list = page.locator('.ant-select-dropdown, .ant-dropdown').filter({ visible: true })
  const openers = '.ant-select input:enabled, [aria-haspopup=menu]:not([role=grid] *)'
  for (const path of ['allorders', 'neworder', 'allproducts', 'addproduct', 'activity']) {
    await page.goto(`${fromAnotherPc(shop.url)}/admin/${path}`)
    await expect(page.getByRole('row').nth(1)).toBeAttached()
    const screen = page.getByRole(/^(new|add)/.test(path) ? 'dialog' : 'main')
    await expect(screen.locator(openers).first()).toBeAttached()
    for (const opener of await screen.locator(openers).all()) {
      const isSearch = await opener.evaluate((element) => element.readOnly === false)
      // So many cities and products have this letter that their lists scroll. No category begins with it.
      await (isSearch ? opener.fill('a') : opener.press('Enter'))
      await expect(list).toContainText(/\w/)
      await expect(list).not.toContainText('…')
      // Until its search is answered, and one render more, a list is still changing.
      await expect(opener).not.toHaveAttribute('aria-busy', 'true')
      await expect.poll(() => opener.evaluate(pointsAtWhatExists)).toBe(true)
      expect.soft(await axeFindings(page, { outside: `${menu}, [role=grid]` }), `/admin/${path}`).toEqual([])
      if (isSearch) await opener.clear().then(() => opener.blur())
      else await page.keyboard.press('Escape')
      await expect(list).toHaveCount(0)
    }
  }
})
