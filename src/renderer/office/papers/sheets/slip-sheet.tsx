import { useTranslation } from 'react-i18next'
import { orderBarcode } from '@shared/barcodes'
import { formatDay, shopDay } from '@shared/calendar'
import type { Letterhead } from '@shared/invoices'
import type { OrderLine } from '@shared/models'
import { sumOf } from '@shared/vat'
import type { Shipment } from '@renderer/api/papers'
import { useLanguage } from '@renderer/locales/use-language'
import { Barcode } from './barcode'
import {
  Amount,
  type Column,
  Heading,
  Item,
  Line,
  PhoneNumber,
  Rows,
  tickColumn,
  ToCollect,
  Totals,
} from './parts'
import styles from './sheets.module.css'

export function SlipSheet({ order, toCollectCentimes, letterhead }: Shipment & { letterhead: Letterhead }) {
  const { t } = useTranslation('printed')
  const language = useLanguage()
  const { number, address, lines } = order
  const columns: Column<OrderLine>[] = [
    tickColumn,
    { heading: t('item'), grows: true, cell: (line) => <Item {...line} /> },
    { heading: t('quantity'), isFigure: true, cell: ({ quantity }) => <strong>{quantity}</strong> },
    { heading: t('unitPrice'), isFigure: true, cell: (line) => <Amount centimes={line.unitCentimes} /> },
    {
      heading: t('amount'),
      isFigure: true,
      cell: (line) => <Amount centimes={line.unitCentimes * line.quantity} />,
    },
  ]
  const figures: [string, number][] = [[t('subtotal'), order.subtotalCentimes]]
  if (order.discountCentimes > 0) figures.push([t('lessDiscount'), order.discountCentimes])
  figures.push([t('delivery'), order.deliveryCentimes], [t('total'), order.totalCentimes])

  return (
    <article>
      <Heading letterhead={letterhead} title={t('slip')}>
        <p>{t('order', { number })}</p>
        <p>{formatDay(shopDay(order.createdAt), language)}</p>
      </Heading>
      <div className={styles.parties}>
        <section>
          <h2>{t('deliverTo')}</h2>
          <strong>
            <bdi>{order.customer.name}</bdi>
          </strong>
          <Line>{address.details}</Line>
          <Line>{`${address.city} ${address.postalCode}`.trim()}</Line>
          <PhoneNumber phone={address.phone} />
        </section>
        <Barcode text={orderBarcode(number)} />
      </div>
      <Rows
        name={`${t('order', { number })} · ${t('units', { total: sumOf(lines, (line) => line.quantity) })}`}
        columns={columns}
        rows={lines}
      />
      <footer className={styles.foot}>
        <ToCollect order={order} centimes={toCollectCentimes} />
        <Totals figures={figures} />
      </footer>
    </article>
  )
}
