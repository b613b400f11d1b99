import { memo, type MouseEvent } from 'react'
import { useTranslation } from 'react-i18next'
import type { GridColumn, RowAction } from './columns'
import styles from './grid.module.css'

/** People's own text in a cell: it keeps its direction, and is cut short when the column is. */
export function CellText({ children, isQuiet }: { children: string | number; isQuiet?: boolean }) {
  return (
    <bdi className={styles.text} data-quiet={isQuiet} title={String(children)}>
      {children}
    </bdi>
  )
}

interface GridRowProps<Item> {
  id: string
  index: number
  top: number
  /** Undefined while the row is being read. */
  item: Item | undefined
  columns: GridColumn<Item>[]
  isActive: boolean
  /** Undefined where rows cannot be selected. */
  isSelected: boolean | undefined
  nameOf: (item: Item) => string
  actionsFor: ((item: Item) => RowAction[]) | undefined
}

/** The row that a click fell on. The grid listens for all its rows, so that their props can stay the same. */
export function clickedRow({ target }: MouseEvent): { index: number; isOnTick: boolean } | undefined {
  const row = target instanceof Element && target.closest('[role=row]')
  if (!row) return undefined
  return {
    index: Number(row.getAttribute('aria-rowindex')) - 2,
    isOnTick: target.closest('[data-tick]') !== null,
  }
}

function Row<Item>(props: GridRowProps<Item>) {
  const { id, index, top, item, columns, isActive, isSelected, nameOf, actionsFor } = props
  return (
    <div
      id={id}
      role="row"
      aria-rowindex={index + 2}
      aria-selected={isSelected}
      aria-busy={!item}
      data-active={isActive}
      className={styles.row}
      style={{ insetBlockStart: top }}
    >
      {isSelected !== undefined && (
        <div role="gridcell" className={styles.tickCell} data-tick>
          {item && <Tick name={nameOf(item)} isSelected={isSelected} />}
        </div>
      )}
      {columns.map(({ cell, align }, position) => {
        const content = item ? cell(item) : <span className={styles.placeholder} />
        const isText = typeof content === 'string' || typeof content === 'number'
        return (
          <div key={position} role="gridcell" className={styles.cell} data-align={align}>
            {isText ? <CellText>{content}</CellText> : content}
          </div>
        )
      })}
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
