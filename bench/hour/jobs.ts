/** One round of a day's work. Each job starts from any page, and leaves no dialog open. */
import { randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Locator, Page } from '@playwright/test'
import sharp from 'sharp'
import type { WireOrder } from '@shared/contract/orders'
import type { Client } from '../client'
import { openSection, press } from '../desktop-steps'
import { buy } from '../shoppers'

export interface Workplace {
  office: Page
  admin: Client
  shopper: Client
  /** What the shopper buys. */
  stocked: { _id: string; barcode: string }
}

const ordersPerRound = 3
const searches = ['Casablanca', 'Amina', '0661', 'Rabat', 'Idrissi', 'Youssef', 'Tanger']

const rowsOf = (office: Page): Locator => office.getByRole('grid').locator('[role=row][aria-busy=false]')
const toast = (office: Page, text: string): Promise<void> => office.getByText(text).last().waitFor()

/** Not the first rows, which a scrolled grid keeps above its top edge. */
const cellOf = (office: Page, column: number): Locator =>
  rowsOf(office).nth(8).locator(`[data-column="${column}"]`)

async function openGrid(office: Page, name: string): Promise<void> {
  await openSection(office, name)
  await office.getByRole('grid', { name }).waitFor()
  await rowsOf(office).first().waitFor()
}

/** Jumps to rows that were never read, and turns the wheel there. */
async function browse(office: Page, name: string): Promise<void> {
  await openGrid(office, name)
  const grid = office.getByRole('grid')
  await grid.evaluate((element) => element.scrollTo(0, element.scrollHeight * Math.random() * 0.9))
  await grid.hover()
  for (let turn = 0; turn < 6; turn++) {
    await office.mouse.wheel(0, 500)
    await sleep(200)
  }
  await grid.locator('[role=row][aria-busy=true]').first().waitFor({ state: 'detached' })
}

async function closeDialog(office: Page): Promise<void> {
  const dialog = office.getByRole('dialog')
  await dialog.getByRole('button', { name: 'Close', exact: true }).click()
  await dialog.waitFor({ state: 'hidden' })
}

async function openOrder(office: Page, cell: Locator): Promise<Locator> {
  await cell.click()
  const drawer = office.getByRole('dialog', { name: /^Order #/ })
  await drawer.getByRole('group', { name: 'Payment' }).waitFor()
  return drawer
}

async function watchOrdersArrive({ office, shopper, stocked }: Workplace): Promise<void> {
  await openGrid(office, 'Orders')
  for (let count = 0; count < ordersPerRound; count++) {
    const { number } = await buy(shopper, stocked._id)
    await office.getByRole('grid').getByText(`#${number}`, { exact: true }).waitFor()
  }
}

async function readOrders({ office }: Workplace): Promise<void> {
  await browse(office, 'Orders')
  await openOrder(office, cellOf(office, 0))
  await closeDialog(office)
}

async function searchOrders({ office }: Workplace): Promise<void> {
  await openGrid(office, 'Orders')
  const box = office.getByRole('searchbox')
  await box.pressSequentially(searches[randomInt(searches.length)] ?? '', { delay: 80 })
  await office.waitForURL(/q=/, { waitUntil: 'commit' })
  await sleep(500)
  await box.fill('')
  await box.press('Enter')
}

async function confirmCalls({ office }: Workplace): Promise<void> {
  await openSection(office, 'Calls')
  for (let count = 0; count < ordersPerRound; count++) {
    // The desk ignores an answer that comes before anyone could have been called.
    await sleep(1000)
    await press(office, 'Confirmed')
  }
}

async function packOrder({ office, admin, shopper, stocked }: Workplace): Promise<void> {
  const order: WireOrder = await buy(shopper, stocked._id)
  await admin.send('PUT', `/orders/${order._id}/status`, { status: 'confirmed' })
  await openSection(office, 'Packing')
  const scanner = office.getByLabel('Scan or type a code')
  for (const code of [`H${order.number}`, stocked.barcode]) {
    await scanner.fill(code)
    await scanner.press('Enter')
  }
  await toast(office, `Order #${order.number} is complete`)
}

async function saveSlip({ office }: Workplace): Promise<void> {
  await openGrid(office, 'Orders')
  const drawer = await openOrder(office, cellOf(office, 0))
  await drawer.getByRole('button', { name: 'Print', exact: true }).click()
  await press(office, 'Save as PDF')
  await office.getByRole('button', { name: 'Save as PDF' }).waitFor({ state: 'hidden' })
  await office.getByText('Preparing the papers').waitFor({ state: 'hidden' })
  await closeDialog(office)
}

async function repriceAndUndo({ office }: Workplace): Promise<void> {
  await browse(office, 'Products')
  await cellOf(office, 4).click()
  await office.keyboard.type(`${randomInt(10, 20)}.${randomInt(10, 99)}\n`)
  await office.keyboard.press('Control+s')
  await toast(office, '1 row saved.')
  await office.keyboard.press('Control+z')
  await toast(office, 'The change was undone.')
}

/** Not by `setInputFiles`, which never lets go of the input, and so of its form. */
async function choosePhoto(picker: Locator): Promise<void> {
  const background = { r: randomInt(256), g: randomInt(256), b: randomInt(256) }
  const photo = sharp({ create: { width: 2000, height: 1500, channels: 3, background } })
  const bytes = new Uint8Array(await photo.jpeg().toBuffer())
  await picker.evaluate((input: HTMLInputElement, jpeg) => {
    const chosen = new DataTransfer()
    chosen.items.add(new File([jpeg], 'tagine.jpg'))
    input.files = chosen.files
    input.dispatchEvent(new Event('change', { bubbles: true }))
  }, bytes)
}

async function addPicture({ office, admin }: Workplace): Promise<void> {
  const title = `Tagine ${Date.now()}`
  await admin.post('/products', { title, price: 249 })
  await openGrid(office, 'Products')
  await office.getByRole('searchbox').fill(title)
  await office.getByRole('gridcell', { name: title, exact: true }).click()

  const form = office.getByRole('dialog', { name: /^Edit Product/ })
  await choosePhoto(form.locator('input[type=file]'))
  // A click can miss a button in a dialog that is still growing.
  await office.getByRole('button', { name: 'Crop', exact: true }).press('Enter')
  await form.getByRole('group', { name: 'Image 1' }).waitFor()
  await press(office, 'Save Changes')
  await form.waitFor({ state: 'hidden' })

  const opened = office.context().waitForEvent('page')
  await rowsOf(office).first().hover()
  await press(office, 'Preview')
  const preview = await opened
  await preview.frameLocator('iframe').getByRole('heading', { name: title }).waitFor()
  await preview.close()
  await office.getByRole('searchbox').fill('')
  await office.getByRole('searchbox').press('Enter')
}

async function readToday({ office }: Workplace): Promise<void> {
  await openSection(office, 'Today')
  await office.getByRole('region', { name: 'Best sellers' }).getByRole('link').first().waitFor()
}

export const jobs = [
  watchOrdersArrive,
  readOrders,
  searchOrders,
  confirmCalls,
  packOrder,
  saveSlip,
  repriceAndUndo,
  addPicture,
  readToday,
]
