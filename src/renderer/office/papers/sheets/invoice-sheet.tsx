import { useTranslation } from 'react-i18next'
import { formatDay } from '@shared/calendar'
import { type Invoice, type InvoiceLine, referenceOf, totalOf, vatOf } from '@shared/invoices'
import { formatVatRate, lineTotal } from '@shared/vat'
import { useLanguage } from '@renderer/locales/use-language'
import { Amount, Code, type Column, Heading, Item, Line, Rows, Totals } from './parts'
import styles from './sheets.module.css'

const identifiers = ['ice', 'taxId', 'professionalTax', 'tradeRegister', 'cnss'] as const

/** An invoice or a credit note, from nothing but what was stored when it was issued, and the logo. */
export function InvoiceSheet({ invoice, logo }: { invoice: Invoice; logo: string | null }) {
  const { t } = useTranslation('printed')
  const language = useLanguage()
  const { kind, seller, corrects, couponName } = invoice
  const title = (
    <>
      {t(kind)} <Code>{referenceOf(invoice)}</Code>
    </>
  )
  return (
    <article>
      <Heading letterhead={{ seller, logo }} title={title}>
        <p>{formatDay(invoice.day, language)}</p>
        <p>{t('order', { number: invoice.orderNumber })}</p>
        {corrects && (
          <p>
            {t('corrects')} <Code>{corrects}</Code>
          </p>
        )}
      </Heading>
      <Parties {...invoice} />
      <Rows name={title} columns={useColumns(invoice)} rows={withDelivery(invoice, t('delivery'))} />
      <footer className={styles.foot}>
        <div>
          <VatByRate {...invoice} />
          <p>{t(`payment.${invoice.paymentMethod}`)}</p>
          {couponName && (
            <p>
              {t('coupon')} <bdi>{couponName}</bdi>
            </p>
          )}
        </div>
        <Totals
          figures={[
            [t('totalBeforeVat'), totalOf(invoice) - vatOf(invoice)],
            [t('vat'), vatOf(invoice)],
            [t(kind === 'invoice' ? 'totalWithVat' : 'totalCredited'), totalOf(invoice)],
          ]}
        />
      </footer>
    </article>
  )
}

function withDelivery({ lines, deliveryCentimes, deliveryVatRate }: Invoice, title: string): InvoiceLine[] {
  if (deliveryCentimes === 0) return lines
  const price = { unitCentimes: deliveryCentimes, discountCentimes: 0, vatRate: deliveryVatRate }
  return [...lines, { id: 'delivery', title, sku: null, quantity: 1, ...price }]
}

function useColumns({ lines }: Invoice): Column<InvoiceLine>[] {
  const { t } = useTranslation('printed')
  const language = useLanguage()
  const amount = (heading: string, centimesOf: (line: InvoiceLine) => number): Column<InvoiceLine> => ({
    heading,
    isFigure: true,
    cell: (line) => <Amount centimes={centimesOf(line)} />,
  })
  const hasDiscount = lines.some((line) => line.discountCentimes > 0)
  return [
    { heading: t('item'), grows: true, cell: (line) => <Item {...line} /> },
    { heading: t('quantity'), isFigure: true, cell: ({ quantity }) => quantity },
    amount(t('unitWithVat'), (line) => line.unitCentimes),
    ...(hasDiscount ? [amount(t('discount'), (line) => line.discountCentimes)] : []),
    {
      heading: t('vat'),
      isFigure: true,
      cell: ({ vatRate }) => <Code>{formatVatRate(vatRate, language)}</Code>,
    },
    amount(t('amountWithVat'), lineTotal),
  ]
}

function Identifier({ name, value }: { name: (typeof identifiers)[number]; value: string | null }) {
  const { t } = useTranslation('printed')
  return (
    value && (
      <p>
        <span className={styles.quiet}>{t(`identifiers.${name}`)}</span> <bdi>{value}</bdi>
      </p>
    )
  )
}

function Parties({ seller, buyer }: Invoice) {
  const { t } = useTranslation('printed')
  return (
    <div className={styles.parties}>
      <section>
        <h2>{t('seller')}</h2>
        <strong>
          <bdi>{seller.legalName ?? seller.name}</bdi>
        </strong>
        <Line>{seller.legalForm}</Line>
        <Line>{seller.legalAddress}</Line>
        {identifiers.map((name) => (
          <Identifier key={name} name={name} value={seller[name]} />
        ))}
      </section>
      <section>
        <h2>{t('buyer')}</h2>
        <strong>
          <bdi>{buyer.name}</bdi>
        </strong>
        <Line>{buyer.address}</Line>
        <Line>{buyer.city}</Line>
        <Identifier name="ice" value={buyer.ice} />
      </section>
    </div>
  )
}

function VatByRate({ vat }: Invoice) {
  const { t } = useTranslation('printed')
  const language = useLanguage()
  return (
    <table className={styles.vat}>
      <thead>
        <tr>
          <th>{t('vatRate')}</th>
          <th>{t('beforeVat')}</th>
          <th>{t('vat')}</th>
        </tr>
      </thead>
      <tbody>
        {vat.map(({ rate, totalCentimes, vatCentimes }) => (
          <tr key={rate}>
            <td>
              <Code>{formatVatRate(rate, language)}</Code>
            </td>
            <td>
              <Amount centimes={totalCentimes - vatCentimes} />
            </td>
            <td>
              <Amount centimes={vatCentimes} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
