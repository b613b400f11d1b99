import { chromium, type Page, type Request } from '@playwright/test'
import { findBrowser } from '../scripts/find-browser.mjs'

export interface FirstLoad {
  /** Scripts and styles as they were sent, with their headers. */
  codeBytes: number
  codeUrls: string[]
  largestPaintMs: number
  /** The sum of every shift, without the allowances of the usual score. */
  layoutShift: number
}

export interface PhoneLoads {
  language: string
  medianPaintMs: number
  slowestPaintMs: number
  codeKb: number
  layoutShift: number
}

/** Lighthouse's phone: "slow 4G", and a processor four times slower than this one. */
const phone = { viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75, isMobile: true }
const network = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 }
const cpuSlowdown = 4
const visits = 5

/** Runs in the page, once what is in view has been drawn. */
async function readPaints() {
  const inView = [...document.images].filter((image) => {
    const { top, left, right } = image.getBoundingClientRect()
    return top < innerHeight && left < innerWidth && right > 0
  })
  await Promise.all([document.fonts.ready, ...inView.map((image) => image.decode())])
  await new Promise(requestAnimationFrame)
  await new Promise(requestAnimationFrame)

  const [paints = [], shifts = []] = ['largest-contentful-paint', 'layout-shift'].map((type) => {
    const observer = new PerformanceObserver(Boolean)
    observer.observe({ type, buffered: true })
    return observer.takeRecords()
  })
  return {
    largestPaintMs: paints.at(-1)?.startTime ?? NaN,
    layoutShift: shifts.reduce((sum, shift) => sum + ('value' in shift ? Number(shift.value) : NaN), 0),
  }
}

/** Opens the demo's home page over a slow connection, in a page that has nothing cached. */
export async function loadHomePage(page: Page, url: string): Promise<FirstLoad> {
  const code: Request[] = []
  page.on('request', (request) => {
    if (/\.(js|css)$/.test(request.url())) code.push(request)
  })
  const devTools = await page.context().newCDPSession(page)
  await devTools.send('Network.enable')
  await devTools.send('Network.emulateNetworkConditions', network)

  await page.goto(url)
  // The brands come last.
  await page.locator('main a[href^="/products/brand/"]').first().waitFor()
  const paints = await page.evaluate(readPaints)
  const sizes = await Promise.all(code.map((request) => request.sizes()))
  return {
    ...paints,
    codeUrls: code.map((request) => request.url()),
    codeBytes: sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0),
  }
}

/** Visits the home page as a new shopper on a phone, in each direction of writing. */
export async function measureHomePage({ url }: { url: string }): Promise<PhoneLoads[]> {
  // Under this name the shop is a plain HTTP site, which is sent gzip and not brotli.
  const args = ['--host-resolver-rules=MAP shop.test 127.0.0.1']
  const browser = await chromium.launch({ executablePath: findBrowser(), args })

  async function visit(locale: string): Promise<FirstLoad> {
    const page = await browser.newPage({ ...phone, locale })
    const devTools = await page.context().newCDPSession(page)
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown })
    const load = await loadHomePage(page, url.replace('127.0.0.1', 'shop.test'))
    await page.close()
    return load
  }

  try {
    const results: PhoneLoads[] = []
    for (const language of ['en', 'ar']) {
      const loads: FirstLoad[] = []
      while (loads.length < visits) loads.push(await visit(language))
      const paints = loads.map((load) => Math.round(load.largestPaintMs)).sort((a, b) => a - b)
      results.push({
        language,
        medianPaintMs: paints[Math.floor(visits / 2)] ?? NaN,
        slowestPaintMs: Math.max(...paints),
        codeKb: Math.max(...loads.map((load) => load.codeBytes)) / 1000,
        layoutShift: Math.max(...loads.map((load) => load.layoutShift)),
      })
    }
    return results
  } finally {
    await browser.close()
  }
}
