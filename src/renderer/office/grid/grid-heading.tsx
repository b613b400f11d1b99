import { ArrowDownOutlined, ArrowUpOutlined } from '@ant-design/icons'
import { memo } from 'react'
import { useTranslation } from 'react-i18next'
import type { GridColumn } from './columns'
import styles from './grid.module.css'
import { useGridTable } from './use-grid-table'

interface GridHeadingProps<Item> {
  columns: GridColumn<Item>[]
  sort: string | undefined
  total: number
  /** Absent where rows cannot be selected. */
  selectedCount?: number
  onToggleAll: () => void
  hasActions: boolean
}

const ariaSorts = { asc: 'ascending', desc: 'descending' } as const

function Heading<Item>({
  columns,
  sort,
  total,
  selectedCount,
  onToggleAll,
  hasActions,
}: GridHeadingProps<Item>) {
  const { t } = useTranslation('office')
  const table = useGridTable(columns, sort)
  return (
    <div role="row" aria-rowindex={1} className={styles.heading}>
      {selectedCount !== undefined && (
        <div role="columnheader" className={styles.tickCell}>
          <label>
            <input
              type="checkbox"
              aria-label={t('grid.selectAll')}
              disabled={total === 0}
              checked={total > 0 && selectedCount === total}
              ref={(box) => {
                if (box) box.indeterminate = selectedCount > 0 && selectedCount < total
              }}
              onChange={onToggleAll}
            />
          </label>
        </div>
      )}
      {table.getLeafHeaders().map(({ id, column }) => {
        const { title, align } = column.columnDef.meta ?? {}
        const direction = column.getIsSorted()
        const Arrow = direction === 'asc' ? ArrowUpOutlined : ArrowDownOutlined
        return (
          <div
            key={id}
            role="columnheader"
            aria-sort={direction ? ariaSorts[direction] : undefined}
            className={styles.cell}
            data-align={align}
          >
            {column.getCanSort() ? (
              <button type="button" className={styles.sort} onClick={column.getToggleSortingHandler()}>
                <span className={styles.text}>{title}</span>
                {direction && <Arrow aria-hidden />}
              </button>
            ) : (
              <span className={styles.text}>{title}</span>
            )}
          </div>
        )
      })}
      {hasActions && (
        <div role="columnheader">
          <span className={styles.unseen}>{t('grid.actions')}</span>
        </div>
      )}
    </div>
  )
}

export const GridHeading = memo(Heading) as typeof Heading
