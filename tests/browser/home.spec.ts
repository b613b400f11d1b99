import type { Page } from '@playwright/test'
import sharp from 'sharp'
import { loadHomePage } from '../../bench/first-load'
import { expect, expectAccessible, fromAnotherPc, shopForFile, test } from './fixtures'

const shop = shopForFile({ demo: ['--products', '40', '--orders', '40'] })
const phone = { width: 360, height: 740 }
const desktop = { width: 1280, height: 720 }

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true })

for (const [locale, viewport] of [
  ['en-GB', desktop],
  ['ar-MA', phone],
] as const) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, viewport })

    test('the first load is light and still, and the pages are accessible', async ({ page }) => {
      // Over plain HTTP a browser asks for gzip, which is the larger of the two.
      const { codeBytes, codeUrls, layoutShift } = await loadHomePage(page, fromAnotherPc(shop.url))
      expect(codeBytes).toBeLessThanOrEqual(160_000)
      expect(layoutShift).toBe(0)
      const scripts = await Promise.all(
        codeUrls.map(async (url) => (await fetch(shop.url + new URL(url).pathname)).text()),
      )
      expect(scripts.join()).toContain('createRoot')
      expect(scripts.join()).not.toContain('anticon')

      await expect(page.locator('img:not([loading=lazy])')).toHaveCount(1)
      await expect(page.locator('img:not([srcset][sizes])')).toHaveCount(0)
      await expect(page.locator('html')).toHaveJSProperty('scrollWidth', viewport.width)
      await expectAccessible(page)

      await page.getByRole('contentinfo').getByRole('link').last().click()
      await expect(page.getByRole('main').locator('p[dir]')).toHaveCount(3)
      await expect(page.locator('link[rel=canonical]')).toHaveCount(0)
      await expectAccessible(page)
    })

    test('the slides go round by themselves, and stay on one that is chosen', async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'no-preference' })
      await page.clock.install()
      await page.goto(shop.url)
      const carousel = page.getByRole('region').first()
      const slides = carousel.getByRole('link')
      const dots = carousel.locator('button[aria-current]')
      const playButton = carousel.getByRole('button').first()
      await expect(playButton).toHaveAccessibleName(/Pause|إيقاف/)

      await dots.last().click()
      await expect(slides.last()).toBeInViewport({ ratio: 0.99 })
      await page.clock.pauseAt(Date.now() + 60_000)
      await expect(dots.last()).toHaveAttribute('aria-current', 'true')
      await playButton.click()
      await page.clock.runFor(2000)
      await expect(slides.first()).toBeInViewport({ ratio: 0.99 })
      await expect(dots.first()).toHaveAttribute('aria-current', 'true')
    })
  })
}

test('the home page, footer and legal pages follow the settings, as text', async ({ page }) => {
  const markup = '<b>Rugs</b> & {{more}}'
  const form = new FormData()
  const square = sharp({ create: { width: 300, height: 300, channels: 3, background: 'teal' } })
  form.append('name', 'Rugs')
  form.append('image', new File([await square.png().toBuffer()], 'rugs.png', { type: 'image/png' }))
  // The sixth category is not among those that the page reads anyway.
  await shop.admin.create('/categories', { name: 'Lamps' })
  const rugs = await shop.admin.create('/categories', form)
  await shop.admin.addProduct({ title: 'Beni Ourain rug', category: rugs._id })
  const picture = rugs.image.split('/').at(-1)
  await shop.admin.must('PUT', '/settings', {
    logo: picture,
    phone: '+212 5 22 00 00 00',
    socialLinks: ['https://www.instagram.com/souk', 'https://instagram.com.shop.test/souk'],
    promotions: [
      { categoryId: rugs._id, title: {}, text: { fr: 'Tissés main' }, picture: null },
      { categoryId: null, title: { en: markup }, text: {}, picture: null },
    ],
    sectionCategoryIds: [rugs._id],
    banner: { categoryId: null, title: { en: 'Eid offers' }, text: {}, picture },
    terms: { en: `${markup}\n\nSecond paragraph` },
    privacy: {},
  })

  await page.goto(shop.url)
  const slides = region(page, 'Promotions').getByRole('link')
  await expect(slides).toContainText(['Tissés mainRugs', markup])
  await expect(slides.first()).toHaveAttribute('href', `/products/category/${rugs._id}`)
  await expect(slides.first().locator('img')).toHaveAttribute('src', new RegExp(picture))
  await expect(page.getByRole('region', { name: /^Latest/ })).toContainText([/Latest rugs.*Beni Ourain rug/])
  await expect(page.getByRole('article')).toHaveCount(1)
  await expect(page.getByRole('link', { name: /^Eid offers/ })).toHaveAttribute('href', '/products')
  await expect(page.getByRole('banner').locator('img')).not.toHaveJSProperty('naturalWidth', 0)

  const footerLink = (name: string) => page.getByRole('contentinfo').getByRole('link', { name, exact: true })
  await expect(footerLink('+212 5 22 00 00 00')).toHaveAttribute('href', 'tel:+212522000000')
  await expect(footerLink('Instagram')).toHaveAttribute('href', 'https://www.instagram.com/souk')
  await expect(footerLink('instagram.com.shop.test')).toBeVisible()
  await footerLink('Terms and conditions').click()
  await expect(page.getByRole('main').getByRole('paragraph')).toHaveText([markup, 'Second paragraph'])
  await footerLink('Privacy policy').click()
  await expect(page.getByText('The shop has not published this text yet.')).toBeVisible()

  await shop.admin.must('PUT', '/settings', { promotions: [], sectionCategoryIds: [], banner: null })
  await page.goto(shop.url)
  await expect(slides).toContainText(['Computers', 'Kitchen tools', 'Perfumes', 'Phones'])
  await expect(region(page, 'Latest kitchen tools').getByRole('article')).toHaveCount(4)
  await expect(page.getByRole('link', { name: /^Up to 50% off computers/ })).toBeVisible()
})
