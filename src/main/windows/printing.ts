/** The office lays its papers out in its own page, where only a print sees them. */
import type { WebContents } from 'electron'
import { type PaperSize, paperSizes, type SaveResult } from '@shared/transport'

/** The page's own `@page` rule gives the size and the margins. */
export const pdfOf = (contents: WebContents): Promise<Uint8Array> =>
  contents.printToPDF({ pageSize: 'A4', preferCSSPageSize: true })

/** Through the system's print dialog. */
export function printPage(contents: WebContents, size: PaperSize): Promise<SaveResult> {
  const { width, height } = paperSizes[size]
  const microns = { width: width * 1000, height: height * 1000 }
  return new Promise((resolve) => {
    contents.print({ pageSize: size === 'a4' ? 'A4' : microns }, (isPrinted, message) => {
      if (isPrinted) return resolve({ ok: true })
      // Electron has no code for a closed dialog, and its words differ between versions.
      resolve({ ok: false, code: /cancel/i.test(message) ? 'cancelled' : 'not-printed', message })
    })
  })
}
