import { groupBy } from '@shared/group-by'
import { type Invoice, type InvoiceKind, referenceOf, signOf, totalOf, vatOf } from '@shared/invoices'
import { sumOf, type VatShare } from '@shared/vat'
import type { NamedSheet } from '../sheets/write-xlsx'
import { type Column, sheetOf, type Words } from './sheet-of'

const beforeVat = ({ totalCentimes, vatCentimes }: VatShare): number => totalCentimes - vatCentimes

const ratesIn = (papers: Invoice[]): number[] =>
  [...new Set(papers.flatMap(({ vat }) => vat.map(({ rate }) => rate)))].toSorted((a, b) => b - a)

/** A row for each paper of one kind. Credit notes are negative, so that the two sheets can be added up. */
export function paperSheet(papers: Invoice[], kind: InvoiceKind, words: Words): NamedSheet {
  const { columns } = words
  const signed = (heading: string, amountOf: (paper: Invoice) => number): Column<Invoice> => [
    heading,
    'money',
    (paper) => signOf(paper) * amountOf(paper),
  ]
  const atRate = (rate: number, amountOf: (share: VatShare) => number) => (paper: Invoice) =>
    sumOf(paper.vat, (share) => (share.rate === rate ? amountOf(share) : 0))
  const corrects: Column<Invoice> = [columns.corrects, 'code', (paper) => paper.corrects]

  return sheetOf(
    words.sheets[kind],
    papers.filter((paper) => paper.kind === kind),
    [
      [columns.number, 'code', referenceOf],
      [columns.day, 'day', ({ day }) => day],
      ...(kind === 'creditNote' ? [corrects] : []),
      [columns.order, 'count', ({ orderNumber }) => orderNumber],
      [columns.buyer, 'text', ({ buyer }) => buyer.name, 28],
      [columns.ice, 'code', ({ buyer }) => buyer.ice, 18],
      [columns.payment, 'text', ({ paymentMethod }) => words.payment[paymentMethod], 12],
      signed(columns.beforeVat, (paper) => totalOf(paper) - vatOf(paper)),
      signed(columns.vat, vatOf),
      signed(columns.total, totalOf),
      ...ratesIn(papers).flatMap((rate) => [
        signed(`${columns.beforeVat} ${rate}%`, atRate(rate, beforeVat)),
        signed(
          `${columns.vat} ${rate}%`,
          atRate(rate, (share) => share.vatCentimes),
        ),
      ]),
    ],
  )
}

export function vatSheet(papers: Invoice[], words: Words): NamedSheet {
  const { columns } = words
  const shares = papers.flatMap((paper) => paper.vat.map((share) => ({ ...share, sign: signOf(paper) })))
  const sharesAt = groupBy(shares, ({ rate }) => rate)
  const amount = (
    heading: string,
    signs: number[],
    amountOf: (share: VatShare) => number,
  ): Column<number> => [
    heading,
    'money',
    (rate) =>
      sumOf(sharesAt.get(rate) ?? [], (share) =>
        signs.includes(share.sign) ? share.sign * amountOf(share) : 0,
      ),
  ]
  const vat = (share: VatShare): number => share.vatCentimes

  return sheetOf(words.sheets.vat, ratesIn(papers), [
    [columns.rate, 'number', (rate) => rate],
    amount(columns.invoicedBeforeVat, [1], beforeVat),
    amount(columns.invoicedVat, [1], vat),
    amount(columns.creditedBeforeVat, [-1], beforeVat),
    amount(columns.creditedVat, [-1], vat),
    amount(columns.netBeforeVat, [1, -1], beforeVat),
    amount(columns.netVat, [1, -1], vat),
  ])
}
