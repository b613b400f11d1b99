import { memo, type ReactNode } from 'react'
import type { GridColumn } from './columns'
import styles from './grid.module.css'
import type { Arranged } from './layout/column-layout'
import type { CellDraft } from './sheet/drafts'
import { pinStyle } from './tracks'

/** People's own text in a cell: it keeps its direction, and is cut short when the column is. */
export function CellText({ children, isQuiet }: { children: string | number; isQuiet?: boolean }) {
  return (
    <bdi className={styles.text} data-quiet={isQuiet} title={String(children)}>
      {children}
    </bdi>
  )
}

interface GridCellProps<Item> {
  /** Only the cell under the cursor has one. */
  id: string | undefined
  column: Arranged<GridColumn<Item>>
  position: number
  /** With its unsaved edits. Undefined while the row is being read. */
  item: Item | undefined
  draft: CellDraft<Item> | undefined
  isEditable: boolean
  isInRange: boolean
  hasFillHandle: boolean
}

function contentOf<Item>({ column, item, draft }: GridCellProps<Item>): ReactNode {
  if (!item) return <span className={styles.placeholder} />
  if (draft?.problem) return <bdi className={styles.text}>{draft.text}</bdi>
  const content = column.cell(item)
  return typeof content === 'string' || typeof content === 'number' ? <CellText>{content}</CellText> : content
}

function Cell<Item>(props: GridCellProps<Item>) {
  const { id, column, position, draft, isEditable, isInRange, hasFillHandle } = props
  return (
    <div
      id={id}
      role="gridcell"
      aria-selected={isInRange || undefined}
      aria-readonly={!isEditable}
      aria-invalid={draft?.problem ? true : undefined}
      title={draft?.problem}
      className={styles.cell}
      style={pinStyle(column.isPinned, position)}
      data-column={position}
      data-align={column.align}
      data-pinned={column.isPinned || undefined}
      data-in-place={(isEditable && !column.isName) || undefined}
      data-cursor={id ? true : undefined}
      data-edited={draft ? true : undefined}
    >
      {contentOf(props)}
      {hasFillHandle && <span className={styles.fillHandle} data-fill-handle />}
    </div>
  )
}

// A move of the cursor draws only the cell that it leaves and the one that it reaches.
export const GridCell = memo(Cell) as typeof Cell
