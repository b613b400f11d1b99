import { memo, useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { type GridColumn, mayEdit, type RowAction } from './columns'
import { GridCell } from './grid-cell'
import styles from './grid.module.css'
import type { Arranged } from './layout/column-layout'
import type { RowDraft } from './sheet/drafts'

export { CellText } from './grid-cell'

interface GridRowProps<Item> {
  id: string
  index: number
  top: number
  /** Undefined while the row is being read. */
  item: Item | undefined
  draft: RowDraft<Item> | undefined
  columns: Arranged<GridColumn<Item>>[]
  isActive: boolean
  /** Whether someone else has just changed it. */
  isFresh: boolean
  /** Undefined where rows cannot be selected. */
  isSelected: boolean | undefined
  nameOf: (item: Item) => string
  actionsFor: ((item: Item) => RowAction[]) | undefined
  /** The cell cursor and the selected range, as far as they touch this row. */
  activeColumn: number | undefined
  firstInRange: number | undefined
  lastInRange: number | undefined
  endsRange: boolean
}

/** The row and cell that an event fell on. The grid listens for all its rows, so that their props can stay the same. */
export function placeOf(target: EventTarget | null) {
  const row = target instanceof Element && target.closest('[role=rowgroup] > [role=row]')
  if (!row) return undefined
  const column = target.closest('[data-column]')?.getAttribute('data-column')
  return {
    row: Number(row.getAttribute('aria-rowindex')) - 2,
    column: column ? Number(column) : undefined,
    isOnTick: target.closest('[data-tick]') !== null,
  }
}

function Row<Item>(props: GridRowProps<Item>) {
  const { id, index, top, item, draft, columns, isActive, isSelected, nameOf, actionsFor } = props
  const { activeColumn, firstInRange = 0, lastInRange = -1, endsRange } = props
  const edited = useMemo(() => (item && draft ? { ...item, ...draft.patch } : item), [item, draft])
  return (
    <div
      id={id}
      role="row"
      aria-rowindex={index + 2}
      aria-selected={isSelected}
      aria-busy={!item}
      data-active={isActive}
      data-fresh={props.isFresh}
      className={styles.row}
      style={{ insetBlockStart: top }}
    >
      {isSelected !== undefined && (
        <div role="gridcell" className={styles.tickCell} data-tick>
          {item && <Tick name={nameOf(item)} isSelected={isSelected} />}
        </div>
      )}
      {columns.map((column, position) => (
        <GridCell
          key={column.id}
          id={position === activeColumn ? `${id}-${position}` : undefined}
          column={column}
          position={position}
          item={edited}
          draft={draft?.cells.get(column.id)}
          isEditable={item !== undefined && mayEdit(column, item)}
          isInRange={position >= firstInRange && position <= lastInRange}
          hasFillHandle={endsRange && position === lastInRange}
        />
      ))}
      {actionsFor && (
        <div role="gridcell" className={styles.actions}>
          {item &&
            actionsFor(item).map((action) => (
              <ActionButton key={action.label} action={action} isInTabOrder={isActive} />
            ))}
        </div>
      )}
    </div>
  )
}

// Scrolling draws only the rows that come into view.
export const GridRow = memo(Row) as typeof Row

function Tick({ name, isSelected }: { name: string; isSelected: boolean }) {
  const { t } = useTranslation('office')
  return (
    <input
      type="checkbox"
      tabIndex={-1}
      aria-label={t('grid.select', { name })}
      checked={isSelected}
      readOnly
    />
  )
}

function ActionButton({ action, isInTabOrder }: { action: RowAction; isInTabOrder: boolean }) {
  const { label, icon, isDanger, run } = action
  return (
    <button
      type="button"
      tabIndex={isInTabOrder ? 0 : -1}
      title={label}
      aria-label={label}
      data-danger={isDanger}
      onClick={(event) => {
        event.stopPropagation()
        // After a delete another row takes this place, and must not get the second half of a double click.
        if (event.detail <= 1) run()
      }}
    >
      <span aria-hidden>{icon}</span>
    </button>
  )
}
