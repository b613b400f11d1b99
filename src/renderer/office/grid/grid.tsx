import { hashKey } from '@tanstack/react-query'
import {
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useId,
  useMemo,
  useLayoutEffect,
  useRef,
  useState,
} from 'react'
import type { ListQuery, Selection } from '@renderer/api/list-query'
import { supports } from '../api'
import { LoadFailed } from '../ui/notice'
import { shortcutOf } from '../ui/use-shortcut'
import type { GridColumn, Listed, RowAction } from './columns'
import { focusGrid, rowAfterKey } from './grid-focus'
import { GridFooter } from './grid-footer'
import { GridHeading } from './grid-heading'
import { clickedRow, GridRow } from './grid-row'
import styles from './grid.module.css'
import { NoRows } from './no-rows'
import { isTicked, toSelection } from './selection'
import { type ListSource, useRows } from './use-rows'
import { useSelection } from './use-selection'
import { headingHeight, rowHeight, useVirtualRows } from './use-virtual-rows'

export interface SelectedRows<Query> {
  selection: Selection<Query>
  count: number
  /** Call it once an action has succeeded. */
  clear: () => void
}

interface GridProps<Item, Query extends ListQuery> extends ListSource<Item, Query> {
  label: string
  /** Keep it the same between renders, so that cells are drawn only when their row changes. */
  columns: GridColumn<Item, Query>[]
  /** What a screen reader calls a row. */
  nameOf: (item: Item) => string
  /** A `Notice` for a list with no rows at all. */
  empty: ReactNode
  onOpen: (item: Item) => void
  rowActions?: (item: Item) => RowAction[]
  /** The buttons for selected rows. Without it, rows cannot be selected. */
  bulkActions?: (selected: SelectedRows<Query>) => ReactNode
}

const rowsWhileLoading = 12
const tickWidth = 40
const actionsWidth = 104

function layoutOf(columns: { width: number; grow?: number }[]): CSSProperties {
  const tracks = columns.map(({ width, grow }) => (grow ? `minmax(${width}px, ${grow}fr)` : `${width}px`))
  return {
    '--tracks': tracks.join(' '),
    '--least-width': `${columns.reduce((sum, { width }) => sum + width, 0)}px`,
    '--row-height': `${rowHeight}px`,
    '--heading-height': `${headingHeight}px`,
  } as CSSProperties
}

/** The one list of the office. The server searches, filters and sorts; only the rows in view are read and drawn. */
export function Grid<Item extends Listed, Query extends ListQuery>(props: GridProps<Item, Query>) {
  const { label, query, nameOf, empty, onOpen, rowActions, bulkActions } = props
  const columns = useMemo(() => props.columns.filter(({ needs }) => supports(needs)), [props.columns])
  const gridId = useId()
  const scroller = useRef<HTMLDivElement>(null)

  // The rows in view decide which pages are read, and the pages say how many rows there are.
  const [slotCount, setSlotCount] = useState(rowsWhileLoading)
  const virtual = useVirtualRows(scroller, slotCount)
  const inView = { first: virtual.slots[0]?.index ?? 0, last: virtual.slots.at(-1)?.index ?? 0 }
  const rows = useRows(props, inView)
  const rowCount = rows.state === 'loading' ? rowsWhileLoading : rows.total
  if (rowCount !== slotCount) setSlotCount(rowCount)

  const selection = useSelection(props, rows)

  const queryHash = hashKey([query])
  const [cursor, setCursor] = useState({ queryHash, index: -1 })
  const activeIndex = cursor.queryHash === queryHash ? Math.min(cursor.index, rows.total - 1) : -1
  const isActiveDrawn = activeIndex >= inView.first && activeIndex <= inView.last
  const activate = (index: number) => setCursor({ queryHash, index })

  useLayoutEffect(() => {
    scroller.current?.scrollTo({ top: 0 })
  }, [queryHash])

  useEffect(() => {
    if (!document.activeElement?.closest('main, .ant-drawer, [role=dialog]')) focusGrid()
  }, [])

  function moveTo(index: number, isSelecting: boolean): void {
    if (isSelecting && bulkActions) selection.tickRange(Math.max(activeIndex, 0), index, true)
    activate(index)
    virtual.show(index)
  }

  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const shortcut = shortcutOf(event)
    if (shortcut === 'Escape' && selection.count > 0) return selection.clear
    if (event.target !== event.currentTarget || rows.state !== 'ready' || rows.total === 0) return undefined

    const from = activeIndex < 0 ? virtual.firstInView() - 1 : activeIndex
    const target = rowAfterKey(event.key, from, { total: rows.total, rows: virtual.rowsPerView() })
    if (target !== undefined) return () => moveTo(target, event.shiftKey)
    if (shortcut === 'mod+a' && bulkActions) return selection.tickAll

    const item = isActiveDrawn ? rows.itemAt(activeIndex) : undefined
    if (!item || event.repeat) return undefined
    if (shortcut === 'Enter') return () => onOpen(item)
    if (shortcut === ' ' && bulkActions) return () => selection.toggle(activeIndex, event.shiftKey)
    return rowActions?.(item).find((action) => action.shortcut === shortcut)?.run
  }

  function onKeyDown(event: KeyboardEvent): void {
    const action = actionFor(event)
    if (!action) return
    event.preventDefault()
    action()
  }

  /** Arriving by Tab, or by the down arrow from the search box, lands on a row. */
  function onKeyUp({ key, target, currentTarget }: KeyboardEvent): void {
    const hasArrived = target === currentTarget && (key === 'Tab' || key === 'ArrowDown')
    if (hasArrived && activeIndex < 0) activate(virtual.firstInView())
  }

  function onRowClick(event: MouseEvent): void {
    const row = clickedRow(event)
    const item = row && rows.itemAt(row.index)
    if (!item) return
    const { index, isOnTick } = row
    activate(index)
    focusGrid()
    const isSelecting = isOnTick || event.shiftKey || event.ctrlKey || event.metaKey
    if (isSelecting && bulkActions) selection.toggle(index, event.shiftKey)
    else onOpen(item)
  }

  const tracks = [
    ...(bulkActions ? [{ width: tickWidth }] : []),
    ...columns,
    ...(rowActions ? [{ width: actionsWidth }] : []),
  ]
  return (
    <>
      <div className={styles.frame}>
        <div
          ref={scroller}
          role="grid"
          tabIndex={0}
          aria-label={label}
          aria-rowcount={rows.state === 'loading' ? -1 : rows.total + 1}
          aria-colcount={tracks.length}
          aria-multiselectable={Boolean(bulkActions)}
          aria-busy={rows.state === 'loading' || rows.state === 'outdated'}
          aria-activedescendant={isActiveDrawn ? `${gridId}-${activeIndex}` : undefined}
          className={styles.grid}
          style={layoutOf(tracks)}
          onKeyDown={onKeyDown}
          onKeyUp={onKeyUp}
        >
          <GridHeading
            columns={columns}
            sort={query.sort}
            total={rows.total}
            selectedCount={bulkActions && selection.count}
            onToggleAll={selection.count > 0 ? selection.clear : selection.tickAll}
            hasActions={Boolean(rowActions)}
          />
          <div
            role="rowgroup"
            className={styles.body}
            style={{ blockSize: virtual.bodyHeight }}
            onClick={onRowClick}
          >
            {virtual.slots.map(({ index, top }, slot) => {
              const item = rows.itemAt(index)
              return (
                <GridRow
                  // A drag of the scrollbar shows only unread rows, which can all reuse the same elements.
                  key={item ? index : `unread-${slot}`}
                  id={`${gridId}-${index}`}
                  index={index}
                  top={top}
                  item={item}
                  nameOf={nameOf}
                  columns={columns}
                  isActive={index === activeIndex}
                  isSelected={bulkActions && item !== undefined && isTicked(selection.ticks, item.id)}
                  actionsFor={rowActions}
                />
              )
            })}
          </div>
        </div>
        {rowCount === 0 && rows.state !== 'outdated' && (
          <div className={styles.instead} style={{ insetBlockStart: headingHeight }}>
            {rows.state === 'failed' ? (
              <LoadFailed error={rows.error} onRetry={rows.retry} />
            ) : (
              <NoRows query={query} empty={empty} />
            )}
          </div>
        )}
      </div>
      <GridFooter
        rows={rows}
        selection={selection}
        bulkActions={
          selection.count > 0 &&
          bulkActions?.({
            selection: toSelection(selection.ticks, query, selection.count),
            count: selection.count,
            clear() {
              selection.clear()
              focusGrid()
            },
          })
        }
      />
    </>
  )
}
