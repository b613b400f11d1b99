/** Papers are laid out in the office's own page, unseen, and are all that a print of it shows. Both hosts then print the page. */
import i18next, { type i18n } from 'i18next'
import pLimit from 'p-limit'
import type { ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { I18nextProvider } from 'react-i18next'
import { shopDay } from '@shared/calendar'
import { type Letterhead, referenceOf } from '@shared/invoices'
import { directionOf, pickLanguage } from '@shared/languages'
import { paperSizes, type PaperSize } from '@shared/transport'
import { ApiError } from '@renderer/api/api-error'
import { host } from '@renderer/host/office-host'
import { api } from '../api'
import type { Output, PrintJob } from './print-job'
import { InvoiceSheet } from './sheets/invoice-sheet'
import { LabelSheet } from './sheets/label-sheet'
import { ManifestSheet } from './sheets/manifest-sheet'
import { PickListSheet } from './sheets/pick-list-sheet'
import styles from './sheets/sheets.module.css'
import { SlipSheet } from './sheets/slip-sheet'

interface Layout {
  sheets: ReactNode[]
  /** What tells the file from others of its kind, where there is one sheet. */
  subject?: string | number
}

const margins: Record<PaperSize, string> = { a4: '14mm', label: '0' }

// The page holds one job at a time.
const inTurn = pLimit(1)

async function layOut(job: PrintJob, letterhead: Letterhead): Promise<Layout> {
  switch (job.paper) {
    case 'pickList':
      return { sheets: [<PickListSheet key="list" {...job} letterhead={letterhead} />] }
    case 'manifest':
      return { sheets: [<ManifestSheet key="list" {...job} letterhead={letterhead} />] }
    case 'invoice':
      return {
        sheets: job.invoices.map((one) => <InvoiceSheet key={one.id} invoice={one} logo={letterhead.logo} />),
        subject: job.invoices[0] && referenceOf(job.invoices[0]),
      }
    default: {
      const Sheet = job.paper === 'slip' ? SlipSheet : LabelSheet
      const shipments = await api.papers.shipments(job.orders)
      return {
        sheets: shipments.map((one) => <Sheet key={one.order.id} {...one} letterhead={letterhead} />),
        subject: shipments[0]?.order.number,
      }
    }
  }
}

/** The pick list stays in the shop. The other papers speak the shop's chosen language. */
async function wordsFor({ paper }: PrintJob, { language }: Letterhead): Promise<i18n> {
  if (!language || paper === 'pickList') return i18next
  const words = i18next.cloneInstance()
  await words.changeLanguage(language)
  return words
}

/** Nothing fetches the fonts of hidden text, and a print waits for neither them nor pictures. */
async function loadAssets(container: HTMLElement): Promise<void> {
  const characters = [...new Set(container.textContent)].join('')
  await document.fonts.load(`1em ${getComputedStyle(container).fontFamily}`, characters)
  const pictures = [...container.querySelectorAll('img')]
  await Promise.all(pictures.map((picture) => picture.decode().catch(() => (picture.hidden = true))))
}

async function press(job: PrintJob, output: Output): Promise<void> {
  const letterhead = await api.papers.letterhead()
  const [{ sheets, subject }, words] = await Promise.all([layOut(job, letterhead), wordsFor(job, letterhead)])
  if (sheets.length === 0) throw new ApiError('not-found', 'There is nothing to print')
  const size = job.paper === 'label' ? 'label' : 'a4'
  const { width, height } = paperSizes[size]
  const name = `${i18next.t(`papers:files.${job.paper}`)} ${(sheets.length === 1 && subject) || shopDay(new Date())}`

  const container = document.body.appendChild(document.createElement('div'))
  const language = pickLanguage([words.language])
  Object.assign(container, { className: styles.inPrint, lang: language, dir: directionOf(language) })
  const root = createRoot(container)
  try {
    flushSync(() =>
      root.render(
        <I18nextProvider i18n={words}>
          <title>{name}</title>
          <style>{`@page { size: ${width}mm ${height}mm; margin: ${margins[size]} }`}</style>
          {sheets}
        </I18nextProvider>,
      ),
    )
    await loadAssets(container)
    const result = await (output === 'pdf' && host.savePdf ? host.savePdf(`${name}.pdf`) : host.print(size))
    if (!result.ok) throw new ApiError(result.code, result.message)
  } finally {
    root.unmount()
    container.remove()
  }
}

export const printJob = (job: PrintJob, output: Output): Promise<void> => inTurn(press, job, output)
