import type { Invoice } from '@shared/invoices'
import type { OrderLine } from '@shared/models'
import type { Selection } from '@renderer/api/list-query'

export interface PickList {
  orderNumbers: number[]
  rows: Pick<OrderLine, 'title' | 'sku' | 'barcode' | 'color' | 'picture' | 'quantity'>[]
}

export interface Manifest {
  courier: string
  /** When the parcels were handed over. Now, unless given. */
  at?: string
  parcels: {
    orderNumber: number
    trackingNumber: string | null
    name: string
    phone: string
    city: string
    cashCentimes: number
  }[]
}

export type PrintJob =
  | { paper: 'slip' | 'label'; orders: Selection }
  | { paper: 'invoice'; invoices: Invoice[] }
  | ({ paper: 'pickList' } & PickList)
  | ({ paper: 'manifest' } & Manifest)

/** A job, or the way to fetch it. */
export type JobSource = PrintJob | (() => PrintJob | Promise<PrintJob>)

export type Output = 'printer' | 'pdf'
