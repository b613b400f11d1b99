import { useTranslation } from 'react-i18next'
import { orderBarcode } from '@shared/barcodes'
import type { Letterhead } from '@shared/invoices'
import { sumOf } from '@shared/vat'
import type { Shipment } from '@renderer/api/papers'
import { Barcode } from './barcode'
import { Line, PhoneNumber, ToCollect } from './parts'
import styles from './sheets.module.css'

/** A label cannot run over, and an address must not be cut: the longer it is, the smaller it is set. */
const pointsFor = (text: string): number => Math.min(13, 200 / Math.sqrt(text.length))

export function LabelSheet({
  order,
  parcel,
  toCollectCentimes,
  letterhead,
}: Shipment & { letterhead: Letterhead }) {
  const { t } = useTranslation('printed')
  const { customer, address } = order
  const { name, phone } = letterhead.seller
  // The name and the city are set larger.
  const points = pointsFor(`${customer.name}${address.city}`.repeat(2) + address.details)
  return (
    <article className={styles.label}>
      <header>
        <strong>
          <bdi>{name}</bdi>
        </strong>
        {phone && <PhoneNumber phone={phone} />}
      </header>
      <section style={{ fontSize: `${points}pt` }}>
        <h2>{t('deliverTo')}</h2>
        <strong>
          <bdi>{customer.name}</bdi>
        </strong>
        <strong>
          <PhoneNumber phone={address.phone} />
        </strong>
        <Line>{address.details}</Line>
        <strong className={styles.city}>
          <bdi>{`${address.city} ${address.postalCode}`.trim()}</bdi>
        </strong>
      </section>
      <ToCollect order={order} centimes={toCollectCentimes} />
      {parcel && <Barcode text={parcel.trackingNumber} />}
      <footer>
        <div>
          <strong>{t('order', { number: order.number })}</strong>
          <p>{t('units', { total: sumOf(order.lines, (line) => line.quantity) })}</p>
          <Line>{parcel?.courier ?? null}</Line>
        </div>
        <Barcode text={orderBarcode(order.number)} />
      </footer>
    </article>
  )
}
