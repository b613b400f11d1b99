import { type DOMAttributes, type ReactNode, type Ref, useEffect, useRef } from 'react'
import { limits } from '@shared/limits'
import type { ListQuery } from '@renderer/api/list-query'
import { Arrivals } from '../live/arrivals'
import { LoadFailed } from '../ui/notice'
import { rangeBetween } from './cell-range'
import type { Listed } from './columns'
import { focusGrid } from './grid-focus'
import { GridFooter } from './grid-footer'
import { GridHeading } from './grid-heading'
import { GridRow } from './grid-row'
import styles from './grid.module.css'
import { NoRows } from './no-rows'
import { isTicked, toSelection } from './selection'
import type { Drafts } from './sheet/drafts'
import { tracksStyle } from './tracks'
import type { GridState } from './use-grid'
import { headingHeight } from './use-virtual-rows'

export type GridInput = Pick<
  DOMAttributes<HTMLElement>,
  'onKeyDown' | 'onKeyUp' | 'onFocus' | 'onScroll' | 'onClick' | 'onMouseDown' | 'onDoubleClick'
>

interface GridViewProps<Item extends Listed, Query extends ListQuery> {
  ref: Ref<HTMLDivElement>
  grid: GridState<Item, Query>
  input: GridInput
  drafts?: Drafts<Item>
  /** Lies over the rows. */
  overlay?: ReactNode
  footnote?: ReactNode
}

export function GridView<Item extends Listed, Query extends ListQuery>(view: GridViewProps<Item, Query>) {
  const { ref, grid, input, drafts, overlay, footnote } = view
  const { rows, virtual, selection, cursor, columns } = grid
  const { label, query, nameOf, empty, rowActions, rowActionsMax = 3, bulkActions } = grid.props
  const { onClick, onMouseDown, onDoubleClick, ...gridInput } = input
  const has = { ticks: Boolean(bulkActions), actions: Boolean(rowActions) }
  const range = cursor.cells && rangeBetween(cursor.cells.active, cursor.cells.corner)

  useEffect(() => {
    if (!document.activeElement?.closest('main > *, .ant-drawer, [role=dialog]')) focusGrid()
  }, [])

  // In a low or zoomed window, the page's toolbar makes way once the keyboard is in the rows.
  const frame = useRef<HTMLDivElement>(null)
  const hasCursor = cursor.row >= 0
  useEffect(() => {
    if (hasCursor && frame.current?.querySelector(':focus-visible'))
      frame.current.parentElement?.scrollIntoView({ block: 'nearest' })
  }, [hasCursor])

  function drawRow({ index, top }: { index: number; top: number }, slot: number) {
    const item = rows.itemAt(index)
    const isActive = index === cursor.row
    const span = range && index >= range.top && index <= range.bottom ? range : undefined
    return (
      <GridRow
        // A drag of the scrollbar shows only unread rows, which can all reuse the same elements.
        key={item ? item.id : `unread-${slot}`}
        id={`${grid.id}-${index}`}
        index={index}
        top={top}
        item={item}
        draft={item && drafts?.get(item.id)}
        nameOf={nameOf}
        columns={columns.shown}
        isActive={isActive}
        isFresh={item !== undefined && rows.isFresh(item.id)}
        isSelected={bulkActions && item !== undefined && isTicked(selection.ticks, item.id)}
        actionsFor={rowActions}
        activeColumn={isActive ? cursor.cells?.active.column : undefined}
        firstInRange={span?.first}
        lastInRange={span?.last}
        endsRange={index === span?.bottom}
      />
    )
  }

  return (
    <>
      <div ref={frame} className={styles.frame}>
        <div
          {...gridInput}
          ref={ref}
          role="grid"
          tabIndex={0}
          aria-label={label}
          aria-rowcount={rows.state === 'loading' ? -1 : rows.total + 1}
          aria-colcount={columns.shown.length + Number(has.ticks) + Number(has.actions)}
          aria-multiselectable={has.ticks}
          aria-busy={rows.state === 'loading' || rows.state === 'outdated'}
          aria-activedescendant={grid.cursorId}
          data-in-cells={Boolean(range)}
          data-has-pins={columns.shown[0]?.isPinned}
          className={styles.grid}
          style={tracksStyle(columns.shown, { ticks: has.ticks, actions: has.actions ? rowActionsMax : 0 })}
        >
          <GridHeading
            columns={columns}
            sort={query.sort}
            total={rows.total}
            selectedCount={bulkActions && selection.count}
            onToggleAll={selection.count > 0 ? selection.clear : selection.tickAll}
            hasActions={has.actions}
          />
          <div
            role="rowgroup"
            className={styles.body}
            style={{ blockSize: virtual.bodyHeight }}
            onClick={onClick}
            onMouseDown={onMouseDown}
            onDoubleClick={onDoubleClick}
          >
            {virtual.slots.map(drawRow)}
          </div>
        </div>
        {grid.rowCount === 0 && rows.state !== 'outdated' && (
          <div className={styles.instead} style={{ insetBlockStart: headingHeight }}>
            {rows.state === 'failed' ? (
              <LoadFailed error={rows.error} onRetry={rows.retry} />
            ) : (
              <NoRows query={query} empty={empty} />
            )}
          </div>
        )}
        <Arrivals {...grid.place} />
        {overlay}
      </div>
      <GridFooter
        rows={rows}
        selection={selection}
        selectionMax={grid.props.records === 'products' ? limits.productSelectionMax : limits.selectionMax}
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
      >
        {footnote}
      </GridFooter>
    </>
  )
}
