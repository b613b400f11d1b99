import { memo, type MouseEvent, type ReactNode } from 'react'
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

interface CellsProps<Item> {
  columns: GridColumn<Item>[]
  item: Item | undefined
}

function UncachedCells<Item>({ columns, item }: CellsProps<Item>): ReactNode {
  return columns.map(({ cell, align }, position) => {
    const content = item ? cell(item) : <span className={styles.placeholder} />
    const isText = typeof content === 'string' || typeof content === 'number'
    return (
      <div key={position} role="gridcell" className={styles.cell} data-align={align}>
        {isText ? <CellText>{content}</CellText> : content}
      </div>
    )
  })
}

// Scrolling and moving by keyboard draw every row again, but need not draw its cells.
const Cells = memo(UncachedCells) as typeof UncachedCells

interface GridRowProps<Item> extends CellsProps<Item> {
  id: string
  index: number
  top: number
  name: string
  isActive: boolean
  /** Undefined where rows cannot be selected. */
  isSelected: boolean | undefined
  actions: RowAction[] | undefined
  onClick: (event: MouseEvent) => void
  onTick: (event: MouseEvent) => void
}

export function GridRow<Item>(props: GridRowProps<Item>) {
  const { id, index, top, name, item, columns, isActive, isSelected, actions, onClick, onTick } = props
  const { t } = useTranslation('office')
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
      onClick={onClick}
    >
      {isSelected !== undefined && (
        <div role="gridcell" className={styles.tickCell} onClick={onTick}>
          {item && (
            <input
              type="checkbox"
              tabIndex={-1}
              aria-label={t('grid.select', { name })}
              checked={isSelected}
              readOnly
            />
          )}
        </div>
      )}
      <Cells columns={columns} item={item} />
      {actions && (
        <div role="gridcell" className={styles.actions}>
          {actions.map(({ label, icon, isDanger, run }) => (
            <button
              key={label}
              type="button"
              tabIndex={isActive ? 0 : -1}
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
          ))}
        </div>
      )}
    </div>
  )
}
