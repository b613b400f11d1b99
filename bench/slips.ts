import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron, type ElectronApplication, type Page } from '@playwright/test'
import { getDocumentProxy } from 'unpdf'
import { electronFlags, findElectron } from '../scripts/find-electron.mjs'
import { connect, forgetSignIns, openOrders, press } from './desktop-steps'
import type { BenchShop } from './shop'

const slips = 200

async function selectOrders(office: Page, shop: BenchShop): Promise<void> {
  await connect(office, shop)
  await openOrders(office)

  const grid = office.getByRole('grid', { name: 'Orders' })
  await grid
    .getByText(/^#\d+$/)
    .first()
    .waitFor()
  await grid.press('Home')
  for (let row = 1; row < slips; row++) await office.keyboard.press('Shift+ArrowDown')
  await office.getByText(`${slips} selected`).waitFor()
}

/** Nobody is there to answer the save dialog, so the PDF is asked for as the app would once it is answered. */
async function makePdf(app: ElectronApplication, office: Page): Promise<Buffer> {
  await press(office, 'Save as PDF')
  await office.locator('body > [lang] > article').first().waitFor({ state: 'attached' })
  await office.evaluate(() => document.fonts.ready.then(() => {}))
  const encoded = await app.evaluate(async ({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    const pdf = await window?.webContents.printToPDF({ pageSize: 'A4', preferCSSPageSize: true })
    return pdf?.toString('base64') ?? ''
  })
  return Buffer.from(encoded, 'base64')
}

/** From the press of Save as PDF to the PDF's last byte, for the built desktop app's first print. */
export async function reportSlips(shop: BenchShop): Promise<void> {
  const { path, missing } = await findElectron()
  if (!path) return console.log(`${missing}, so the slips are not measured.`)
  const profile = mkdtempSync(join(tmpdir(), 'hanout-bench-'))
  const app = await _electron.launch({
    executablePath: path,
    args: [join(__dirname, '..'), '--lang=en-GB', ...electronFlags],
    env: { ...process.env, HANOUT_USER_DATA: profile },
  })
  try {
    const office = await app.firstWindow()
    await selectOrders(office, shop)
    await office.keyboard.press('Control+p')

    const startedAt = performance.now()
    const pdf = await makePdf(app, office)
    const ms = Math.round(performance.now() - startedAt)
    const { numPages } = await getDocumentProxy(new Uint8Array(pdf))
    console.log('Packing slips as one PDF, in Electron')
    console.table([{ slips, pages: numPages, kB: Math.round(pdf.length / 1000), ms }])
  } finally {
    await app.close()
    rmSync(profile, { recursive: true, force: true })
    await forgetSignIns(profile)
  }
}
