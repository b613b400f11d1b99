/** One month for the accountant. It runs on a worker thread. */
import { buffer } from 'node:stream/consumers'
import { sql } from 'kysely'
import { daysOfMonth } from '@shared/calendar'
import { type Invoice, signOf, totalOf, vatOf } from '@shared/invoices'
import type { Language } from '@shared/languages'
import { sumOf } from '@shared/vat'
import { toInvoice } from '../invoices/invoice-rows'
import type { Db } from '../platform/database/tables'
import type { JobContext } from '../platform/threads/job'
import { type NamedSheet, writeXlsx } from '../sheets/write-xlsx'
import { type CourierLine, courierSheet, readCourierLines } from './courier-fees'
import { paperSheet, vatSheet } from './invoice-sheets'
import { type MarginLine, marginOf, marginSheet, readMargin } from './margin'
import { periodOf } from './period'
import { sheetOf, type Words, workbookWords } from './sheet-of'

interface Books {
  papers: Invoice[]
  courierLines: CourierLine[]
  margin: MarginLine[]
  /** Orders delivered in the month that still have no invoice. */
  uninvoiced: { totalCentimes: number }[]
}

async function readBooks(db: Db, month: string): Promise<Books> {
  const days = daysOfMonth(month)
  const period = periodOf(month)
  const papers = await db
    .selectFrom('invoices')
    .selectAll()
    .where('day', '>=', days.gte)
    .where('day', '<', days.lt)
    .orderBy('seq')
    .execute()
  const uninvoiced = await db
    .selectFrom('orders')
    .select('totalCentimes')
    .where('status', '=', 'delivered')
    .where('deliveredAt', '>=', period.from)
    .where('deliveredAt', '<', period.until)
    .where(sql<boolean>`id not in (select "orderId" from invoices)`)
    .execute()
  return {
    papers: papers.map(toInvoice),
    courierLines: await readCourierLines(db, period),
    margin: await readMargin(db, period),
    uninvoiced,
  }
}

function summarySheet({ papers, courierLines, margin, uninvoiced }: Books, words: Words): NamedSheet {
  const { summary, columns } = words
  const figure = <Row>(label: string, rows: Row[], amountOf: (row: Row) => number) => ({
    label,
    centimes: sumOf(rows, amountOf),
    count: rows.length,
  })
  const invoices = papers.filter(({ kind }) => kind === 'invoice')
  const creditNotes = papers.filter(({ kind }) => kind === 'creditNote')
  const charged = courierLines.filter((line) => line.feeCentimes !== 0)
  const writtenOff = courierLines.filter((line) => line.writtenOffCentimes !== 0)
  const withCost = margin.filter((line) => line.costCentimes !== null)
  const withoutCost = margin.filter((line) => line.costCentimes === null)

  const figures = [
    figure(summary.invoiced, invoices, totalOf),
    figure(summary.credited, creditNotes, (paper) => -totalOf(paper)),
    figure(summary.vat, papers, (paper) => signOf(paper) * vatOf(paper)),
    figure(summary.uninvoiced, uninvoiced, (order) => order.totalCentimes),
    figure(summary.fees, charged, (line) => line.feeCentimes),
    figure(summary.writtenOff, writtenOff, (line) => line.writtenOffCentimes),
    figure(summary.sales, withCost, (line) => line.salesCentimes),
    figure(summary.margin, withCost, (line) => marginOf(line) ?? 0),
    figure(summary.unknownCost, withoutCost, (line) => line.salesCentimes),
  ]
  return sheetOf(words.sheets.summary, figures, [
    [columns.figure, 'text', ({ label }) => label, 70],
    [columns.amount, 'money', ({ centimes }) => centimes, 16],
    [columns.count, 'count', ({ count }) => count],
  ])
}

export async function writeWorkbook(
  { month, language }: { month: string; language: Language },
  { shop }: JobContext,
): Promise<Uint8Array> {
  const words = workbookWords[language]
  const books = await readBooks(shop.database.read, month)
  const sheets = [
    summarySheet(books, words),
    paperSheet(books.papers, 'invoice', words),
    paperSheet(books.papers, 'creditNote', words),
    vatSheet(books.papers, words),
    courierSheet(books.courierLines, words),
    marginSheet(books.margin, words),
  ]
  return buffer(writeXlsx(sheets, language))
}
