import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { formatShopTime } from '@shared/calendar'
import type { Letterhead } from '@shared/invoices'
import { sumOf } from '@shared/vat'
import { useLanguage } from '@renderer/locales/use-language'
import type { Manifest } from '../print-job'
import { Amount, Code, type Column, Heading, Line, PhoneNumber, Rows, tickColumn, Totals } from './parts'
import styles from './sheets.module.css'

/** What the courier signs for. */
export function ManifestSheet({ courier, at, parcels, letterhead }: Manifest & { letterhead: Letterhead }) {
  const { t } = useTranslation('printed')
  const language = useLanguage()
  const [handedOverAt] = useState(() => at ?? new Date().toISOString())
  const columns: Column<Manifest['parcels'][number]>[] = [
    tickColumn,
    { heading: t('tracking'), cell: ({ trackingNumber }) => <Code>{trackingNumber}</Code> },
    { heading: t('orderNumber'), cell: ({ orderNumber }) => orderNumber },
    { heading: t('recipient'), grows: true, cell: ({ name }) => <bdi>{name}</bdi> },
    { heading: t('city'), grows: true, cell: ({ city }) => <bdi>{city}</bdi> },
    { heading: t('phone'), isFigure: true, cell: ({ phone }) => <PhoneNumber phone={phone} /> },
    {
      heading: t('toCollect'),
      isFigure: true,
      cell: ({ cashCentimes }) => <Amount centimes={cashCentimes} />,
    },
  ]
  const name = (
    <>
      <bdi>{courier}</bdi> · {t('parcels', { total: parcels.length })}
    </>
  )
  return (
    <article>
      <Heading letterhead={letterhead} title={t('manifest')}>
        <Line>{courier}</Line>
        <p>{formatShopTime(handedOverAt, language)}</p>
      </Heading>
      <Rows name={name} columns={columns} rows={parcels} />
      <footer className={styles.foot}>
        <div className={styles.signatures}>
          <p>{t('shopSignature')}</p>
          <p>{t('courierSignature')}</p>
        </div>
        <Totals figures={[[t('toCollect'), sumOf(parcels, (parcel) => parcel.cashCentimes)]]} />
      </footer>
    </article>
  )
}
