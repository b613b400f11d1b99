/** The file that a courier imports. Its headings are French in every language, as the couriers' own templates are. */
import type { Readable } from 'node:stream'
import type { Order } from '@shared/models'
import { toDirhams } from '@shared/money'
import { toOrders } from '../orders/order-queries'
import { isAnyOf } from '../platform/database/sets'
import type { Db } from '../platform/database/tables'
import { notFound } from '../platform/refusal'
import { toOneLine } from '../sheets/read-text'
import type { SheetColumn, SheetValue } from '../sheets/sheet'
import { writeCsv } from '../sheets/write-csv'
import { writeXlsx } from '../sheets/write-xlsx'
import type { ParcelRow } from './standing'

const contentsOf = ({ lines }: Order): string =>
  lines.map(({ quantity, title }) => `${quantity} x ${title}`).join(', ')

const columns: (SheetColumn & { value(order: Order, parcel: ParcelRow): SheetValue })[] = [
  { heading: 'CODE SUIVI', kind: 'code', value: (_, parcel) => parcel.trackingNumber },
  { heading: 'DESTINATAIRE', kind: 'text', width: 26, value: ({ customer }) => customer.name },
  { heading: 'TELEPHONE', kind: 'code', value: ({ address }) => address.phone },
  { heading: 'ADRESSE', kind: 'text', width: 40, value: ({ address }) => toOneLine(address.details) },
  { heading: 'PRIX', kind: 'money', value: (_, parcel) => toDirhams(parcel.dueCentimes) },
  { heading: 'VILLE', kind: 'text', value: ({ address }) => address.city },
  { heading: 'COMMENTAIRE', kind: 'text', value: ({ number }) => `Commande ${number}` },
  // The district is part of the address. The column stays because importers go by position.
  { heading: 'QUARTIER', kind: 'text', value: () => null },
  { heading: 'NATURE', kind: 'text', width: 40, value: contentsOf },
]

export async function writeCourierSheet(
  db: Db,
  handOverId: string,
  format: 'xlsx' | 'csv',
): Promise<Readable> {
  const parcels = await db
    .selectFrom('parcels')
    .selectAll()
    .where('handOverId', '=', handOverId)
    .where('isDeleted', '=', 0)
    .orderBy('seq')
    .execute()
  if (parcels.length === 0) throw notFound('hand-over', handOverId)
  const ids = parcels.map(({ orderId }) => orderId)
  const stored = await db.selectFrom('orders').selectAll().where(isAnyOf('id', ids)).execute()
  const orders = new Map((await toOrders(db, stored)).map((order) => [order.id, order]))

  const rows = parcels.map((parcel) => {
    const order = orders.get(parcel.orderId)
    return columns.map((column) => (order ? column.value(order, parcel) : null))
  })
  const sheet = { name: 'Colis', columns, rows: [rows] }
  return format === 'csv' ? writeCsv(sheet, 'fr') : writeXlsx([sheet], 'fr')
}
