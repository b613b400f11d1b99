import { useQueries } from '@tanstack/react-query'
import { type ReactNode, useRef } from 'react'
import type { ImportList } from '@shared/contract/imports'
import { linesPerPage } from '@shared/dry-runs'
import { api } from '../api'
import { indexesFrom, pageOf } from '../grid/use-rows'
import { headingHeight, rowHeight, useVirtualRows } from '../grid/use-virtual-rows'
import { LoadFailed } from '../ui/notice'
import styles from './line-table.module.css'

export interface LineSource {
  id: string
  /** Changes whenever the lines do. */
  version: string
  count: number
  /** While the server works on new lines. */
  isPaused?: boolean
}

export interface LineColumn<Line> {
  heading: string
  /** The least width, in pixels. */
  width: number
  grows?: boolean
  isNumber?: boolean
  cell(line: Line): ReactNode
}

interface LineTableProps<Line> extends LineSource {
  label: string
  list: ImportList
  columns: LineColumn<Line>[]
}

const sparePageMs = 10_000

/** A read-only list of any length, of which only the lines in view are fetched and drawn. */
export function LineTable<Line>({
  id,
  version,
  count,
  isPaused,
  label,
  list,
  columns,
}: LineTableProps<Line>) {
  const scroller = useRef<HTMLDivElement>(null)
  const { slots, bodyHeight } = useVirtualRows(scroller, count)
  const [firstPage = 1, lastPage = 1] = [slots[0], slots.at(-1)].map((slot) =>
    pageOf(slot?.index ?? 0, linesPerPage),
  )
  const pages = useQueries({
    queries: indexesFrom(firstPage, lastPage).map((page) => ({
      queryKey: ['import-lines', id, version, list, page],
      queryFn: ({ signal }: { signal: AbortSignal }) => api.imports.lines<Line>(id, list, page, signal),
      enabled: !isPaused,
      staleTime: Infinity,
      gcTime: sparePageMs,
    })),
  })
  const failed = pages.find((page) => page.isError)
  if (failed) return <LoadFailed error={failed.error} onRetry={failed.refetch} />

  const gridTemplateColumns = columns
    .map(({ width, grows }) => (grows ? `minmax(${width}px, 1fr)` : `${width}px`))
    .join(' ')
  const minWidth = columns.reduce((sum, { width }) => sum + width, 0)
  return (
    <div
      ref={scroller}
      className={styles.table}
      role="table"
      aria-label={label}
      aria-rowcount={count + 1}
      aria-busy={isPaused}
      tabIndex={0}
    >
      <div
        className={styles.heading}
        role="row"
        aria-rowindex={1}
        style={{ gridTemplateColumns, minWidth, height: headingHeight }}
      >
        {columns.map(({ heading, isNumber }) => (
          <div key={heading} role="columnheader" data-number={isNumber}>
            {heading}
          </div>
        ))}
      </div>
      <div className={styles.body} role="rowgroup" style={{ height: bodyHeight, minWidth }}>
        {slots.map(({ index, top }) => {
          const line = pages[pageOf(index, linesPerPage) - firstPage]?.data?.[index % linesPerPage]
          return (
            <div
              key={index}
              className={styles.row}
              role="row"
              aria-rowindex={index + 2}
              style={{ gridTemplateColumns, top, height: rowHeight }}
            >
              {columns.map((column) => (
                <div key={column.heading} role="cell" data-number={column.isNumber}>
                  {line && column.cell(line)}
                </div>
              ))}
            </div>
          )
        })}
      </div>
    </div>
  )
}
