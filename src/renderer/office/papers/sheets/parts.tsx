/** What the papers have in common. Whatever a person typed sits in a `bdi`, so that it keeps its own direction. */
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { colorNameIn } from '@shared/colors'
import type { Letterhead } from '@shared/invoices'
import type { Order, OrderLine } from '@shared/models'
import { formatAmount } from '@shared/money'
import { isRestocked } from '@shared/order-status'
import { formatPhone } from '@shared/phone'
import { host } from '@renderer/host/office-host'
import { useLanguage } from '@renderer/locales/use-language'
import { Money } from '../../ui/money'
import styles from './sheets.module.css'

/** Figures keep their order in an Arabic line. */
export const Code = ({ children }: { children: ReactNode }) => <bdi dir="ltr">{children}</bdi>

export const PhoneNumber = ({ phone }: { phone: string }) => <Code>{formatPhone(phone)}</Code>

export function Amount({ centimes }: { centimes: number }) {
  return <Code>{formatAmount(centimes, useLanguage())}</Code>
}

export function Line({ children }: { children: string | null }) {
  return children ? (
    <p>
      <bdi>{children}</bdi>
    </p>
  ) : null
}

interface HeadingProps {
  letterhead: Pick<Letterhead, 'seller' | 'logo'>
  title: ReactNode
  children: ReactNode
}

export function Heading({ letterhead: { seller, logo }, title, children }: HeadingProps) {
  return (
    <header className={styles.heading}>
      <div className={styles.shop}>
        {logo && <img src={host.pictureUrl('brands', logo, 200)} alt="" />}
        <div>
          <strong>
            <bdi>{seller.name}</bdi>
          </strong>
          <p>{seller.phone && <PhoneNumber phone={seller.phone} />}</p>
        </div>
      </div>
      <div className={styles.title}>
        <h1>{title}</h1>
        {children}
      </div>
    </header>
  )
}

export interface Column<Row> {
  heading: string
  isFigure?: boolean
  grows?: boolean
  cell: (row: Row) => ReactNode
}

/** Runs over pages. Each repeats the headings under `name`, so that a loose page finds its paper. */
export function Rows<Row>({ name, columns, rows }: { name: ReactNode; columns: Column<Row>[]; rows: Row[] }) {
  const lookOf = ({ isFigure, grows }: Column<Row>) => ({ 'data-figure': isFigure, 'data-grows': grows })
  return (
    <table className={styles.rows}>
      <thead>
        <tr>
          <td colSpan={columns.length}>{name}</td>
        </tr>
        <tr>
          {columns.map((column) => (
            <th key={column.heading} {...lookOf(column)}>
              {column.heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {columns.map((column) => (
              <td key={column.heading} {...lookOf(column)}>
                {column.cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export const tickColumn: Column<unknown> = { heading: '', cell: () => <span className={styles.tick} /> }

export function Item({ title, sku, color }: Pick<OrderLine, 'title' | 'sku'> & { color?: string | null }) {
  const language = useLanguage()
  return (
    <>
      <Line>{title}</Line>
      <p className={styles.details}>
        {color && <bdi>{colorNameIn(language, color)}</bdi>}
        {sku && <bdi>{sku}</bdi>}
      </p>
    </>
  )
}

/** The last figure is the total. */
export function Totals({ figures }: { figures: [label: string, centimes: number][] }) {
  return (
    <dl className={styles.totals}>
      {figures.map(([label, centimes]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <Money centimes={centimes} />
          </dd>
        </div>
      ))}
    </dl>
  )
}

/** What the courier asks for at the door, or why this parcel must not leave. */
export function ToCollect({ order, centimes }: { order: Order; centimes: number }) {
  const { t } = useTranslation(['printed', 'orders'])
  function content(): [label: string, figure: ReactNode] {
    if (isRestocked(order.status)) return [t('doNotShip'), t(`orders:status.${order.status}`)]
    if (order.card?.state === 'pending') return [t('doNotShip'), t('awaitingCard')]
    if (centimes === 0) return [t('nothingToCollect'), t('paid')]
    return [t('toCollect'), <Money key="cash" centimes={centimes} />]
  }
  const [label, figure] = content()
  return (
    <div className={styles.toCollect}>
      <p>{label}</p>
      <strong>{figure}</strong>
    </div>
  )
}
