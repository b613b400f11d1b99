import { memo } from 'react'
import { useTranslation } from 'react-i18next'
import { ColumnHeading } from './column-heading'
import styles from './grid.module.css'
import { withMoved, withWidth } from './layout/column-layout'
import type { GridColumns } from './layout/use-column-layout'
import { useGridTable } from './use-grid-table'

interface GridHeadingProps<Item> {
  columns: GridColumns<Item>
  sort: string | undefined
  total: number
  /** Absent where rows cannot be selected. */
  selectedCount?: number
  onToggleAll: () => void
  hasActions: boolean
}

function Heading<Item>({
  columns,
  sort,
  total,
  selectedCount,
  onToggleAll,
  hasActions,
}: GridHeadingProps<Item>) {
  const { t } = useTranslation('office')
  const table = useGridTable(columns.shown, sort)
  const { layout, setLayout } = columns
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
      {columns.shown.map((column, position) => {
        const sorter = table.getAllLeafColumns()[position]
        return (
          <ColumnHeading
            key={column.id}
            column={column}
            position={position}
            direction={sorter?.getIsSorted() ?? false}
            onSort={column.sort ? sorter?.getToggleSortingHandler() : undefined}
            onResize={(width) => setLayout(withWidth(layout, column.id, width))}
            onDropColumn={(id) => setLayout(withMoved(layout, columns.all, id, column.id))}
          />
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
