/** `npm run screenshots`: remakes docs/screenshots from a new demo shop. */
import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { type Browser, type BrowserContextOptions, chromium, type Page } from '@playwright/test'
import sharp from 'sharp'
import type { WireList } from '@shared/contract/common'
import type { WireOrder } from '@shared/contract/orders'
import { apiPrefix, headerNames } from '@shared/transport'
import { cli, inNewFolder, serveShop } from '../bench/shop'
import { findBrowser } from './find-browser.mjs'

interface Screenshot {
  path: string
  /** Where it differs from an English, light laptop. */
  device?: BrowserContextOptions
  pose?(page: Page): Promise<void>
}

const folder = join(__dirname, '../docs/screenshots')

const laptop: BrowserContextOptions = {
  viewport: { width: 1280, height: 720 },
  deviceScaleFactor: 1.5,
  locale: 'en-GB',
  reducedMotion: 'reduce',
}

const cell = (page: Page, row: number, column: number) =>
  page.getByRole('row').nth(row).getByRole('gridcell').nth(column)

async function editPrices(page: Page): Promise<void> {
  await page.locator('[role=row][aria-busy=false]').first().waitFor()
  const headings = await page.getByRole('columnheader').allInnerTexts()
  const price = headings.findIndex((heading) => heading.startsWith('Price'))
  await cell(page, 2, price).click()
  for (const typed of ['229', '449', '5499,90']) {
    await page.keyboard.type(typed)
    await page.keyboard.press('Enter')
  }
}

async function waitForCharts(page: Page): Promise<void> {
  for (const name of ['Sales', 'Best sellers']) {
    await page.getByRole('region', { name, exact: true }).locator('svg a').last().waitFor()
  }
}

async function openAnOrder(page: Page): Promise<void> {
  await page.getByRole('row').nth(3).getByText(/#\d+/).click()
  await page.getByRole('dialog').waitFor()
}

async function scanASlip(page: Page): Promise<void> {
  const answer = await page.request.get(`${apiPrefix}/orders?status=confirmed`)
  const { data } = (await answer.json()) as WireList<WireOrder>
  const [longest] = data.toSorted((a, b) => b.cartItems.length - a.cartItems.length)
  await page.getByLabel('Scan or type a code').fill(`H${longest?.number}`)
  await page.keyboard.press('Enter')
  await page.getByText('scan its items').waitFor()
}

const screenshots: Record<string, Screenshot> = {
  today: { path: '/admin?period=month', pose: waitForCharts },
  products: { path: '/admin/allproducts', pose: editPrices },
  orders: { path: '/admin/allorders', device: { locale: 'ar-MA', colorScheme: 'dark' }, pose: openAnOrder },
  calls: {
    path: '/admin/confirm',
    device: { locale: 'fr-MA' },
    pose: (page) => page.getByText('Dépensé').waitFor(),
  },
  packing: { path: '/admin/pack', pose: scanASlip },
  storefront: { path: '/', pose: (page) => page.getByText('Toubkaltek').first().waitFor() },
}

/** Runs in the page. */
function isDrawn(): boolean {
  const pictures = [...document.images].filter((picture) => {
    const { top, left, width } = picture.getBoundingClientRect()
    return width > 0 && top < innerHeight && left < innerWidth
  })
  return (
    document.querySelector('h1') !== null &&
    document.querySelector('[aria-busy=true]') === null &&
    document.fonts.status === 'loaded' &&
    pictures.every((picture) => picture.complete)
  )
}

/** Gives the sign-in that the command prints. */
function fillDemo(dataDir: string): { email?: string; password?: string } {
  const output = execFileSync(process.execPath, [cli, 'demo', '--data', dataDir]).toString()
  return { email: /Email +(\S+)/.exec(output)?.[1], password: /Password +(\S+)/.exec(output)?.[1] }
}

async function takeAll(browser: Browser, url: string, signIn: object): Promise<void> {
  mkdirSync(folder, { recursive: true })
  for (const [name, { path, device, pose }] of Object.entries(screenshots)) {
    const page = await browser.newPage({ ...laptop, ...device, baseURL: url })
    if (path.startsWith('/admin')) {
      const headers = { origin: url, [headerNames.session]: 'cookie' }
      await page.request.post(`${apiPrefix}/auth/login`, { data: signIn, headers })
    }
    await page.goto(path)
    await pose?.(page)
    await page.waitForFunction(isDrawn)
    const picture = await page.screenshot({ animations: 'disabled' })
    await sharp(picture)
      .png({ palette: true })
      .toFile(join(folder, `${name}.png`))
    await page.close()
  }
}

void inNewFolder(async (dataDir) => {
  const signIn = fillDemo(dataDir)
  const shop = await serveShop(dataDir)
  const browser = await chromium.launch({ executablePath: findBrowser() })
  try {
    await takeAll(browser, shop.url, signIn)
  } finally {
    await browser.close()
    await shop.stop()
  }
})
