import { chromium, type Page } from '@playwright/test'
import { findBrowser } from '../scripts/find-browser.mjs'

export interface StaffLogin {
  /** The served shop, such as `http://127.0.0.1:4000`. */
  url: string
  email: string
  password: string
}

/** Milliseconds from one frame to the next. A 60 Hz screen allows 16.7. */
export interface FrameTimes {
  median: number
  p95: number
  worst: number
}

export interface GridScroll {
  grid: string
  rows: number
  /** A brisk turn of the wheel, through rows that are read as they come. */
  wheelMs: FrameTimes
  /** The scrollbar dragged from there to the end. */
  dragMs: FrameTimes
  /** From the end of the drag until the last row shows its record. */
  lastRowMs: number
  mostDomRows: number
}

const grids = { products: '/admin/allproducts', orders: '/admin/allorders' }
const framesPerMove = 300
const wheelPixelsPerFrame = 50
const patienceMs = 180_000

export function summarise(times: number[]): FrameTimes {
  const sorted = times.toSorted((a, b) => a - b)
  const at = (share: number): number => sorted[Math.round(share * (sorted.length - 1))] ?? NaN
  return { median: at(0.5), p95: at(0.95), worst: at(1) }
}

/** Runs in the page. Scrolls a little every frame, by `distance` in all or else to the end. */
async function scroll(grid: HTMLElement, { frames, distance }: { frames: number; distance?: number }) {
  const from = grid.scrollTop
  const travel = distance ?? grid.scrollHeight - grid.clientHeight - from
  const times: number[] = []
  let mostDomRows = 0
  let previous = await new Promise(requestAnimationFrame)
  for (let frame = 1; frame <= frames; frame++) {
    grid.scrollTop = from + (travel * frame) / frames
    const now = await new Promise(requestAnimationFrame)
    times.push(now - previous)
    previous = now
    mostDomRows = Math.max(mostDomRows, grid.querySelectorAll('[role=row]').length)
  }
  return { times, mostDomRows }
}

/** Runs in the page. */
async function timeUntilShown(grid: HTMLElement, selector: string): Promise<number> {
  const start = performance.now()
  while (!grid.querySelector(selector)) {
    if (performance.now() - start > 30_000) throw new Error('The last row never showed its record')
    await new Promise(requestAnimationFrame)
  }
  return performance.now() - start
}

export const loadedRow = (position: number): string => `[aria-rowindex="${position + 1}"][aria-busy=false]`

async function scrollToLastRow(page: Page, name: string): Promise<GridScroll> {
  const grid = page.getByRole('grid')
  await grid.locator(loadedRow(1)).waitFor()
  const rows = Number(await grid.getAttribute('aria-rowcount')) - 1

  const wheel = await grid.evaluate(scroll, {
    frames: framesPerMove,
    distance: framesPerMove * wheelPixelsPerFrame,
  })
  const drag = await grid.evaluate(scroll, { frames: framesPerMove })
  return {
    grid: name,
    rows,
    wheelMs: summarise(wheel.times),
    dragMs: summarise(drag.times),
    lastRowMs: await grid.evaluate(timeUntilShown, loadedRow(rows)),
    mostDomRows: Math.max(wheel.mostDomRows, drag.mostDomRows),
  }
}

/** Signs in to the office, in Chromium at 1280 × 720, for the length of one measurement. */
export async function inOffice<Result>(
  { url, email, password }: StaffLogin,
  measure: (page: Page) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch({ executablePath: findBrowser() })
  // A page that stops drawing frames would otherwise be waited for without end.
  const watchdog = setTimeout(() => void browser.close({ reason: 'The browser stopped drawing' }), patienceMs)
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en-GB' })
    await page.goto(`${url}/admin`)
    await page.getByLabel('Email').fill(email)
    await page.getByLabel('Password').fill(password)
    await page.getByRole('button', { name: 'Log in' }).click()
    await page.getByRole('navigation', { name: 'Main menu' }).waitFor()
    return await measure(page)
  } finally {
    clearTimeout(watchdog)
    await browser.close()
  }
}

/** Scrolls the products and orders grids to their last rows. */
export function measureGridScroll(login: StaffLogin): Promise<GridScroll[]> {
  return inOffice(login, async (page) => {
    const results: GridScroll[] = []
    for (const [name, path] of Object.entries(grids)) {
      await page.goto(login.url + path)
      results.push(await scrollToLastRow(page, name))
    }
    return results
  })
}
