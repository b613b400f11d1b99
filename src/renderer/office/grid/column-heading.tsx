import { ArrowDownOutlined, ArrowUpOutlined } from '@ant-design/icons'
import { type DragEvent, type MouseEvent, type PointerEvent, useRef, useState } from 'react'
import type { GridColumn } from './columns'
import styles from './grid.module.css'
import type { Arranged } from './layout/column-layout'
import { pinStyle } from './tracks'

interface ColumnHeadingProps<Item> {
  column: Arranged<GridColumn<Item>>
  position: number
  direction: 'asc' | 'desc' | false
  onSort: ((event: MouseEvent) => void) | undefined
  onResize: (width: number | undefined) => void
  onDropColumn: (id: string) => void
}

const ariaSorts = { asc: 'ascending', desc: 'descending' } as const
const draggedColumn = 'application/x-hanout-column'

/** A click sorts, a drag moves the column, and a drag of its edge resizes it. The Columns panel has keys for these. */
export function ColumnHeading<Item>(props: ColumnHeadingProps<Item>) {
  const { column, position, direction, onSort, onResize, onDropColumn } = props
  const [isDropTarget, setIsDropTarget] = useState(false)
  const Arrow = direction === 'asc' ? ArrowUpOutlined : ArrowDownOutlined
  const title = <span className={styles.text}>{column.title}</span>

  function onDragOver(event: DragEvent): void {
    if (!event.dataTransfer.types.includes(draggedColumn)) return
    event.preventDefault()
    setIsDropTarget(true)
  }

  function onDrop(event: DragEvent): void {
    event.preventDefault()
    setIsDropTarget(false)
    onDropColumn(event.dataTransfer.getData(draggedColumn))
  }

  return (
    <div
      role="columnheader"
      aria-sort={direction ? ariaSorts[direction] : undefined}
      className={styles.cell}
      style={pinStyle(column.isPinned, position)}
      data-column={position}
      data-align={column.align}
      data-pinned={column.isPinned || undefined}
      data-drop-target={isDropTarget}
      draggable
      onDragStart={(event) => event.dataTransfer.setData(draggedColumn, column.id)}
      onDragEnter={onDragOver}
      onDragOver={onDragOver}
      onDragLeave={() => setIsDropTarget(false)}
      onDrop={onDrop}
    >
      {onSort ? (
        <button type="button" className={styles.sort} onClick={onSort}>
          {title}
          {direction && <Arrow aria-hidden />}
        </button>
      ) : (
        title
      )}
      <Resizer onResize={onResize} />
    </div>
  )
}

function Resizer({ onResize }: { onResize: (width: number | undefined) => void }) {
  const start = useRef({ x: 0, width: 0 })

  function onPointerDown(event: PointerEvent<HTMLElement>): void {
    const edge = event.currentTarget
    edge.setPointerCapture(event.pointerId)
    start.current = { x: event.clientX, width: edge.parentElement?.offsetWidth ?? 0 }
  }

  function onPointerMove({ currentTarget, pointerId, clientX }: PointerEvent): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return
    const travel = clientX - start.current.x
    onResize(start.current.width + (document.dir === 'rtl' ? -travel : travel))
  }

  return (
    <span
      className={styles.resizer}
      data-resizer
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      // Else the heading would be dragged with its edge.
      onMouseDown={(event) => event.preventDefault()}
      onDoubleClick={() => onResize(undefined)}
    />
  )
}
