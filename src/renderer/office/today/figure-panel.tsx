import { Button } from 'antd'
import { lazy, Suspense, useId, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { FigureRow, Figures } from './figure-rows'
import styles from './today.module.css'

export const loadChart = () => import('./figure-chart')
const FigureChart = lazy(loadChart)

const chartOutline = <div className={styles.chartOutline} aria-busy />

export function PanelOutline({ title }: { title: string }) {
  return (
    <div className={styles.panel}>
      <h3>{title}</h3>
      <div className={styles.plot}>{chartOutline}</div>
    </div>
  )
}

/** A chart, or at a press the table of all its numbers. */
export function FigurePanel({ figures }: { figures: Figures }) {
  const { t } = useTranslation('today')
  const id = useId()
  const [isTable, setIsTable] = useState(false)

  function content() {
    if (figures.rows.length === 0) return <p className={styles.nothing}>{figures.empty}</p>
    if (isTable) return <FigureTable figures={figures} />
    return (
      <Suspense fallback={chartOutline}>
        <FigureChart figures={figures} />
      </Suspense>
    )
  }

  return (
    <section className={styles.panel} aria-labelledby={id}>
      <header>
        <h3 id={id}>{figures.title}</h3>
        {figures.rows.length > 0 && (
          <Button size="small" type="text" onClick={() => setIsTable(!isTable)}>
            {t(isTable ? 'asChart' : 'asTable')}
          </Button>
        )}
      </header>
      <div className={styles.plot}>{content()}</div>
    </section>
  )
}

function FigureTable({ figures: { title, rowHeading, columns, rows } }: { figures: Figures }) {
  return (
    <table className={styles.table} aria-label={title}>
      <thead>
        <tr>
          {[rowHeading, ...columns].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <TableRow key={row.key} row={row} />
        ))}
      </tbody>
    </table>
  )
}

function TableRow({ row: { name, cells } }: { row: FigureRow }) {
  return (
    <tr>
      <th scope="row">
        <bdi>{name}</bdi>
      </th>
      {cells.map(({ text, to }, column) => (
        <td key={column}>
          <Link to={to}>
            <bdi>{text}</bdi>
          </Link>
        </td>
      ))}
    </tr>
  )
}
