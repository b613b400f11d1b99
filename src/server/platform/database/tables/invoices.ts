import type { InvoiceKind } from '@shared/invoices'
import type { Json, Listed } from './columns'

/** Invoices and credit notes. The database refuses to change or delete a row. */
interface InvoiceTable extends Listed {
  kind: InvoiceKind
  number: number
  day: string
  orderId: string
  /** A digest of what the order said at the time, which tells whether it has been edited since. */
  saleKey: string
  /** The total, negative for a credit note. */
  signedCentimes: number
  /** An `InvoiceContent`. */
  content: Json
  searchText: string
}

export interface InvoiceTables {
  invoices: InvoiceTable
}
