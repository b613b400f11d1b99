import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { formatShopTime } from '@shared/calendar'
import type { Letterhead } from '@shared/invoices'
import { sumOf } from '@shared/vat'
import { host } from '@renderer/host/office-host'
import { useLanguage } from '@renderer/locales/use-language'
import type { PickList } from '../print-job'
import { Code, type Column, Heading, Item, Rows, tickColumn } from './parts'
import styles from './sheets.module.css'

export function PickListSheet({ orderNumbers, rows, letterhead }: PickList & { letterhead: Letterhead }) {
  const { t } = useTranslation('printed')
  const language = useLanguage()
  const [printedAt] = useState(() => new Date().toISOString())
  const columns: Column<PickList['rows'][number]>[] = [
    tickColumn,
    { heading: t('quantity'), isFigure: true, cell: ({ quantity }) => <strong>{quantity}</strong> },
    {
      heading: t('item'),
      grows: true,
      cell: (row) => (
        <div className={styles.pictured}>
          <span>{row.picture && <img src={host.pictureUrl('products', row.picture, 96)} alt="" />}</span>
          <div>
            <Item {...row} />
          </div>
        </div>
      ),
    },
    { heading: t('barcode'), cell: ({ barcode }) => <Code>{barcode}</Code> },
  ]
  const units = t('units', { total: sumOf(rows, (row) => row.quantity) })
  return (
    <article>
      <Heading letterhead={letterhead} title={t('pickList')}>
        <p>{formatShopTime(printedAt, language)}</p>
      </Heading>
      <Rows
        name={`${t('orders', { total: orderNumbers.length })} · ${units}`}
        columns={columns}
        rows={rows}
      />
      <p className={styles.orderNumbers}>
        {t('forOrders')} {orderNumbers.join(' · ')}
      </p>
    </article>
  )
}
