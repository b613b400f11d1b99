/** Reads what the office prints. */
import type { ElectronApplication, Page } from '@playwright/test'
import { getDocumentProxy } from 'unpdf'

export const legalMentions = {
  legalName: 'Atlas Commerce',
  legalForm: 'SARL au capital de 100 000 MAD',
  legalAddress: '8 boulevard Zerktouni, Casablanca',
  ice: '001234567000089',
  taxId: '40123456',
  professionalTax: '35701234',
  tradeRegister: '412345 Casablanca',
}

/** The sheets that are laid out for a print. */
export const sheetsIn = (page: Page) => page.locator('body > [lang] > article')

const millimetres = (points: number) => Math.round((points * 25.4) / 72)

export async function readPdf(bytes: Uint8Array) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 })
  const pages = []
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number)
    const { items } = await page.getTextContent()
    const text = items.map((item) => item.str + (item.hasEOL ? ' ' : '')).join('')
    pages.push({ size: page.view.slice(2).map(millimetres), text: text.replace(/\s+/g, ' ') })
  }
  return pages
}

/** A browser without a screen has no print dialog, so this stands in for it. Call it before opening the page. */
export async function printerOf(page: Page) {
  await page.addInitScript(() => {
    window.print = () => (document.body.dataset.printing = 'true')
  })
  /** Waits for a print, and gives its PDF. `meanwhile` sees the page as the printer does. */
  return async (meanwhile?: () => Promise<void>) => {
    await page.locator('body[data-printing]').waitFor({ state: 'attached' })
    if (meanwhile) {
      await page.emulateMedia({ media: 'print' })
      await meanwhile()
      await page.emulateMedia({ media: null })
    }
    await page.evaluate(() => delete document.body.dataset.printing)
    // This ends in `afterprint`, as a real print does.
    return page.pdf({ preferCSSPageSize: true })
  }
}

/** The PDF that Electron makes of the laid-out sheets, while the system's dialog asks where to save it. */
export async function pdfInElectron(app: ElectronApplication, office: Page) {
  await sheetsIn(office).first().waitFor({ state: 'attached' })
  await office.evaluate(() => document.fonts.ready.then(() => {}))
  const encoded = await app.evaluate(async ({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    return (await window.webContents.printToPDF({ pageSize: 'A4', preferCSSPageSize: true })).toString(
      'base64',
    )
  })
  return Buffer.from(encoded, 'base64')
}
