import type { Page } from '@playwright/test'
import { expect, expectAccessible, fromAnotherPc, intercept, shopForFile, test } from './fixtures'

const phone = { width: 360, height: 740 }
const computers = '66ddd5b073e0e35815da7b44'

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true })
const titles = (page: Page) => page.getByRole('article').getByRole('link')
const heading = (page: Page) => page.getByRole('heading', { level: 1 })

async function expectNoSidewaysScroll(page: Page) {
  await expect(page.locator('html')).toHaveJSProperty('scrollWidth', page.viewportSize()?.width)
}

async function expectUsable(page: Page) {
  await expect(page.getByRole('progressbar')).toHaveCount(0)
  await expectAccessible(page)
  await expectNoSidewaysScroll(page)
}

test.describe('in the demo shop', () => {
  const shop = shopForFile({ demo: [] })
  const open = (page: Page, path: string) => page.goto(fromAnotherPc(shop.url) + path)

  /** The cards on the page are the API's answer to this query, eight at a time. */
  async function expectProducts(page: Page, query: string) {
    const { data, total } = await shop.visitor.must('GET', `/products?limit=8&${query}`)
    expect(total).toBeGreaterThan(0)
    await expect(titles(page)).toHaveText(data.map(({ title }) => title))
    await expect(page.getByRole('status')).toHaveText(new RegExp(`^${total} products?$`))
  }

  test('a visitor goes from the home page through a category to a product and its reviews', async ({
    page,
  }) => {
    await open(page, '/')
    await expect(region(page, 'Promotions').getByRole('link')).toHaveText([
      /Computers/,
      /Kitchen tools/,
      /Perfumes/,
      /Phones/,
    ])
    await expect(region(page, 'Latest computers').getByRole('article')).toHaveCount(4)
    await expect(region(page, 'Latest kitchen tools').getByRole('article')).toHaveCount(4)
    await expect(page.getByRole('link', { name: /^Up to \d+% off/ })).toBeVisible()
    await expect(region(page, 'Most famous brands').getByRole('listitem')).toHaveCount(5)
    await expectUsable(page)

    await region(page, 'Most famous brands').getByRole('link', { name: 'More' }).click()
    await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(8)
    await page.getByRole('link', { name: 'Next page' }).click()
    await expect(page.getByRole('main')).toBeFocused()
    await page.getByRole('link', { name: 'Noujoum' }).click()
    const [noujoum] = await shop.visitor.read('/brand?keyword=noujoum')
    await expectProducts(page, `brand=${noujoum._id}`)

    await page.getByRole('link', { name: 'Categories' }).click()
    await page.getByRole('link', { name: 'Computers' }).click()
    await expectProducts(page, `category=${computers}`)
    await page.getByRole('link', { name: 'Page 2' }).click()
    await expectProducts(page, `category=${computers}&page=2`)
    await page.getByRole('link', { name: 'Laptops' }).click()
    const [laptops] = await shop.visitor.read('/subCategories?keyword=laptops')
    await expectProducts(page, `subCategories=${laptops._id}`)
    await page.getByLabel('Sort by').selectOption({ label: 'Price low to high' })
    await expectProducts(page, `subCategories=${laptops._id}&sort=price`)
    await page.getByRole('link', { name: 'All', exact: true }).click()
    await expectProducts(page, `category=${computers}&sort=price`)
    await expectUsable(page)

    const [laptop] = await shop.visitor.read(`/products?subCategories=${laptops._id}`)
    await page.getByLabel('Sort by').selectOption({ label: 'None' })
    await page.getByRole('link', { name: laptop.title }).click()
    await expect(heading(page)).toHaveText(laptop.title)
    await expect(page.getByRole('main')).toBeFocused()
    await expect(page).toHaveTitle(`${laptop.title} · Souk Atlas`)
    await expect(page.getByRole('img', { name: laptop.title })).not.toHaveJSProperty('naturalWidth', 0)
    await page.getByRole('group', { name: 'Pictures' }).press('ArrowRight')
    await expect(page.getByRole('button', { name: /^Picture 2/ })).toHaveAttribute('aria-current', 'true')
    await expect(page.getByRole('radio', { name: /^Colour: \w+$/ })).toHaveCount(laptop.colors.length)
    await expect(region(page, 'Products you may like').getByRole('article')).toHaveCount(4)
    await expect(region(page, 'Products you may like').getByRole('link', { name: laptop.title })).toBeHidden()

    const reviews = await shop.visitor.read(`/products/${laptop._id}/reviews`)
    const comments = region(page, 'Reviews').getByRole('paragraph')
    await expect(comments).toHaveText(reviews.slice(0, 5).map(({ title }) => title))
    await expectUsable(page)
    await page.getByRole('link', { name: 'Page 2' }).click()
    await expect(comments).toHaveText(reviews.slice(5, 10).map(({ title }) => title))
    await expect(comments.first()).toBeInViewport()
    await expect(region(page, 'Reviews')).toBeFocused()
  })

  test('search, filters and sort live in the address, and are there at the next visit', async ({ page }) => {
    await open(page, '/allbrand')
    const searchBox = page.getByRole('searchbox')
    await searchBox.pressSequentially('NEROLI')
    await expectProducts(page, 'keyword=néroli')
    await expect(searchBox).toBeFocused()
    await searchBox.fill('no such thing')
    await expect(page.getByText('No products match your search.')).toBeVisible()
    await page.getByRole('link', { name: 'Browse all products' }).click()
    await expect(searchBox).toHaveValue('')

    for (const [label, sort] of [
      ['Best seller', '-sold'],
      ['Highest rated', '-ratingsAverage'],
      ['Price high to low', '-price'],
      ['Price low to high', 'price'],
    ]) {
      await page.getByLabel('Sort by').selectOption({ label })
      await expectProducts(page, `sort=${sort}`)
    }

    await page.getByRole('link', { name: 'Next page' }).click()
    await page.getByRole('checkbox', { name: 'Computers' }).check()
    await page.getByRole('checkbox', { name: 'Zellix' }).check()
    await page.getByLabel('From', { exact: true }).fill('499,50')
    await page.getByLabel('To', { exact: true }).fill('9 000')
    const [zellix] = await shop.visitor.read('/brand?keyword=zellix')
    const filtered = `sort=price&category=${computers}&brand=${zellix._id}&price[gte]=499.5&price[lte]=9000`
    await expect(page).toHaveURL(/from=499%2C50&to=9\+000$/)
    await open(page, '/products')
    await expectProducts(page, filtered)
    await expectUsable(page)

    await page.getByRole('button', { name: 'Clear filters' }).click()
    await expectProducts(page, 'sort=price')
    await page.goBack()
    await expectProducts(page, filtered)
    await page.getByLabel('To', { exact: true }).fill('cheap')
    await expect(page.getByText('Type a price in dirhams')).toBeVisible()
  })

  test('a wrong address, a lost connection or a crash leaves a way on', async ({ page, context }) => {
    await open(page, '/products?page=999&sort=nonsense&category=nonsense')
    await expect(page.getByRole('link', { name: 'Next page' })).toBeHidden()
    await expect(page).toHaveURL(/page=1\d&/)
    for (const [path, title] of [
      ['/products/nonsense', 'This product is not on sale'],
      [`/products/brand/${computers}`, 'Page not found'],
      ['/no/such/page', 'Page not found'],
    ] as const) {
      await open(page, path)
      await expect(heading(page)).toHaveText(title)
    }
    await expectUsable(page)

    await context.setOffline(true)
    await page.getByRole('link', { name: 'Browse all products' }).click()
    await expect(page.getByRole('alert')).toContainText('There is a problem with the internet connection.')
    await context.setOffline(false)
    await expectProducts(page, '')
    await expect(page.getByRole('checkbox', { name: 'Computers' })).toBeVisible()
    const [brand] = await shop.visitor.read('/brand?sort=name')
    await expect(page.getByRole('checkbox', { name: brand.name })).toBeVisible()

    // No real answer breaks a page, so this one is spoilt on its way.
    await intercept(page, '**/api/v1/brand?*', async (route) => {
      const answer = await shop.visitor.must('GET', '/brand')
      await route.fulfill({ json: { ...answer, data: [{ ...answer.data[0], name: { not: 'text' } }] } })
    })
    await page.getByRole('link', { name: 'Brands' }).click()
    await expect(heading(page)).toHaveText('Unexpected Application Error!')
    await page.unrouteAll()
    await page.getByRole('link', { name: 'Back to the home page' }).click()
    await expect(region(page, 'Promotions')).toBeVisible()
  })

  test('on a phone, in Arabic and in the dark', async ({ page }) => {
    await page.setViewportSize(phone)
    await page.emulateMedia({ colorScheme: 'dark' })
    await open(page, '/')
    await page.getByLabel('Language').selectOption('ar')
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl')
    await expect(titles(page)).toHaveCount(8)
    await expectUsable(page)

    await open(page, '/products')
    await expect(page.locator('html')).toHaveAttribute('lang', 'ar')
    await expect(titles(page)).toHaveCount(8)
    await expect(page.getByRole('checkbox', { name: 'Perfumes' })).toBeHidden()
    await page.getByRole('button', { expanded: false }).click()
    await page.getByRole('checkbox', { name: 'Perfumes' }).check()
    const [perfume] = await shop.visitor.read('/products?category=66de9736fcef426e661ec247')
    await expect(titles(page).first()).toHaveText(perfume.title)
    await expectUsable(page)
    await page.getByRole('button', { name: 'عرض النتائج' }).click()
    await expect(titles(page).first()).toBeInViewport()

    await titles(page).first().click()
    await expect(heading(page)).toHaveText(perfume.title)
    await expectUsable(page)
  })
})

test.describe('in a new shop', () => {
  const shop = shopForFile()

  test('lists say that they are empty, and then what people typed stays text', async ({ page }) => {
    await page.setViewportSize(phone)
    for (const [path, text] of [
      ['/allcategory', 'There are no categories.'],
      ['/allbrand', 'There are no brands.'],
      ['/', 'There are no products here yet.'],
    ] as const) {
      await page.goto(shop.url + path)
      await expect(page.getByText(text)).toBeVisible()
    }

    const name = '<i>A&B</i> {{name}} $t(more)'
    const title = `<img src=x> ${'W'.repeat(150)}`
    const markup = '<b>Bold</b> &amp; <a href="/">linked</a>'
    const category = await shop.admin.create('/categories', { name })
    const product = await shop.admin.addProduct({
      title,
      description: markup,
      category: category._id,
      quantity: 0,
    })
    await shop.admin.addProduct({ title: 'Secret draft', category: category._id, status: 'draft' })
    const shopper = await shop.visitor.signUp({ name })
    await shopper.create('/review', { product: product._id, ratings: 4, title: markup })

    await page.reload()
    await expect(titles(page)).toHaveText([`${title.slice(0, 100)}…`])
    await expect(page.getByRole('heading', { name: `Latest ${name}` })).toBeVisible()
    await expect(page.getByRole('article')).toContainText('Unavailable')
    await expectUsable(page)

    await titles(page).click()
    await expect(heading(page)).toHaveText(title)
    await expect(page.getByText('Product is not available')).toBeVisible()
    await expect(page.getByText(markup, { exact: true })).toHaveCount(2)
    await expect(region(page, 'Reviews').getByText(name, { exact: true })).toBeVisible()
    await expectNoSidewaysScroll(page)

    await page.getByRole('searchbox').fill(name)
    await expect(heading(page)).toContainText(name)
  })
})
