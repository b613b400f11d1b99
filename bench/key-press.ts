import type { Page } from '@playwright/test'
import { type FrameTimes, inOffice, loadedRow, type StaffLogin, summarise } from './grid-scroll'

export interface KeyPress {
  key: string
  rows: number
  /** From the key's event until the frame that shows it has been painted. */
  paintMs: FrameTimes
  /** The most cells whose elements one press changed, leaving out rows that scrolled into view. */
  mostCellsTouched: number
}

interface Sample {
  ms: number
  cellsTouched: number
}

const presses = 60

/** Runs in the page. Gives a handle to the measurement of the next key press. */
function watchNextKey(): { sample: Promise<Sample> } {
  const touched = new Set<Element>()
  const observer = new MutationObserver((changes) => {
    for (const { target } of changes) {
      const cell = (target instanceof Element ? target : target.parentElement)?.closest('[data-column]')
      if (cell) touched.add(cell)
    }
  })
  observer.observe(document.body, { subtree: true, attributes: true, childList: true, characterData: true })

  const sample = new Promise<Sample>((resolve) => {
    const listening = new AbortController()
    window.addEventListener(
      'keydown',
      ({ key, timeStamp }) => {
        if (key === 'Shift') return
        listening.abort()
        // A message posted in a frame's callback arrives once that frame has been painted.
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => {
          resolve({ ms: performance.now() - timeStamp, cellsTouched: touched.size })
          observer.disconnect()
        }
        requestAnimationFrame(() => port2.postMessage(null))
      },
      { capture: true, signal: listening.signal },
    )
  })
  return { sample }
}

async function timePress(page: Page, key: string): Promise<Sample> {
  const watch = await page.evaluateHandle(watchNextKey)
  await page.keyboard.press(key)
  return watch.evaluate(({ sample }) => sample)
}

/** Presses keys in the middle of the products grid. Nothing is saved. */
export function measureKeyPresses(login: StaffLogin): Promise<KeyPress[]> {
  return inOffice(login, async (page) => {
    await page.goto(`${login.url}/admin/allproducts`)
    const grid = page.getByRole('grid')
    await grid.locator(loadedRow(1)).waitFor()
    const rows = Number(await grid.getAttribute('aria-rowcount')) - 1
    await grid.evaluate((element) => element.scrollTo(0, element.scrollHeight / 2))
    await grid.locator(`${loadedRow(Math.floor(rows / 2) + 5)} [data-column="4"]`).click()

    const samples = new Map<string, Sample[]>()
    async function measure(name: string, key: string): Promise<void> {
      samples.set(name, [...(samples.get(name) ?? []), await timePress(page, key)])
    }
    for (let press = 0; press < presses; press++)
      await measure('A side arrow', press % 2 ? 'ArrowRight' : 'ArrowLeft')
    for (let press = 0; press < presses; press++) await measure('Down, scrolling', 'ArrowDown')
    for (let press = 0; press < presses; press++) {
      await measure('The first digit of a price', '7')
      await measure('The next digit', '1')
      await measure('Enter, ending the edit', 'Enter')
    }
    for (let press = 0; press < presses; press++) await measure('Shift+Down', 'Shift+ArrowDown')

    return [...samples].map(([key, taken]) => ({
      key,
      rows,
      paintMs: summarise(taken.map(({ ms }) => ms)),
      mostCellsTouched: Math.max(...taken.map(({ cellsTouched }) => cellsTouched)),
    }))
  })
}
