import { type KeyboardEvent, useEffect, useLayoutEffect, useRef, useState, useSyncExternalStore } from 'react'
import { useTranslation } from 'react-i18next'
import type { ListQuery } from '@renderer/api/list-query'
import type { EditableRecords } from '@renderer/api/office-api'
import { shortcutOf } from '../../ui/use-shortcut'
import { useToast } from '../../ui/use-toast'
import { useUnsavedWork } from '../../ui/use-unsaved-work'
import { rangeBetween } from '../cell-range'
import type { Listed } from '../columns'
import { focusGrid } from '../grid-focus'
import { type GridInput, GridView } from '../grid-view'
import { rowInput } from '../row-input'
import { type GridProps, useGrid } from '../use-grid'
import { CellEditor, type CellEditorHandle, type TypingTarget } from './cell-editor'
import { cellActionFor } from './cell-keys'
import { pressCell } from './cell-mouse'
import { loadChoices } from './choices'
import { DraftStore } from './draft-store'
import { EditsPanel } from './edits-panel'
import styles from './sheet.module.css'
import { useClipboard } from './use-clipboard'
import { useReveal } from './use-reveal'
import { isEditable, useWriting } from './use-writing'

interface EditableGridProps<Item, Query extends ListQuery> extends GridProps<Item, Query> {
  records: EditableRecords
  /** How the paths of the list and its drawers begin. Unsaved edits last under them. */
  paths: string[]
  onUnsavedChange?: (hasUnsaved: boolean) => void
}

/**
 * A grid whose cells are edited in place. Keys mean what they do in any list while the cursor is on a whole row,
 * and what they do in a spreadsheet once it has gone into the cells.
 */
export function EditableGrid<Item extends Listed, Query extends ListQuery>(
  props: EditableGridProps<Item, Query>,
) {
  const { records, paths, onUnsavedChange } = props
  const { t } = useTranslation('sheet')
  const toast = useToast()
  const scroller = useRef<HTMLDivElement>(null)
  const editor = useRef<CellEditorHandle>(null)
  const isCellPress = useRef(false)
  const opensOnArrival = useRef(false)
  const [store] = useState(() => new DraftStore<Item>())
  const [isTyping, setIsTyping] = useState(false)
  const drafts = useSyncExternalStore(store.subscribe, store.read)

  const grid = useGrid(props, scroller)
  const writing = useWriting(grid, store)
  const reveal = useReveal(grid, scroller)
  const clipboard = useClipboard(grid, writing)
  const { cursor, rows, columns } = grid
  const { cells } = cursor
  const column = cells && columns.shown[cells.active.column]

  const hasEdits = drafts.size > 0 || writing.isWriting
  useUnsavedWork(hasEdits || isTyping, (pathname) => paths.some((path) => pathname.startsWith(path)))
  useEffect(() => onUnsavedChange?.(hasEdits), [onUnsavedChange, hasEdits])

  function handFocusOn(): void {
    const element = scroller.current
    if (element === document.activeElement && element?.dataset.inCells === 'true') editor.current?.focus()
  }

  const isInCells = cells !== undefined
  useLayoutEffect(() => {
    handFocusOn()
    if (!isInCells && document.activeElement?.matches('[data-resting]')) focusGrid()
    if (isInCells && opensOnArrival.current) editor.current?.open()
    opensOnArrival.current = false
  }, [isInCells, isTyping])

  function beginTyping(): TypingTarget | undefined {
    if (!cells || !column) return undefined
    const { active, corner } = cells
    const item = rows.itemAt(active.row)
    const edited = item && isEditable(column, item) ? column : undefined
    const { edit } = column
    if (!edit || (item && !edited)) {
      toast.failure(t('locked', { count: 1 }))
      return undefined
    }
    reveal.show(active)
    const before = writing.textOf(item, active.column)
    return {
      text: before,
      edit,
      commit(typed, { overRange, completeLater }) {
        let text = typed
        if (completeLater) {
          // If the names cannot be read, the write that follows says so in the cell.
          void writing.inTurn(async () => {
            text = completeLater(await loadChoices(edit).catch(() => []))
          })
        }
        if (overRange) writing.write(rangeBetween(active, corner), () => text)
        else if (text === before) return
        else if (item && edited) writing.writeOne(item, active.row, edited, () => text)
        else writing.write(rangeBetween(active, active), () => text)
      },
    }
  }

  function onCellKey(event: KeyboardEvent): void {
    const action = cellActionFor(event, grid, writing, reveal)
    if (!action) return
    event.preventDefault()
    action()
  }

  /** From a whole row, a side arrow goes into its cells, and F2 straight into typing. */
  function entersCells(event: KeyboardEvent): boolean {
    const shortcut = shortcutOf(event)
    const isForGrid = event.target === event.currentTarget && rows.state === 'ready' && rows.total > 0
    if (!isForGrid || !['ArrowRight', 'ArrowLeft', 'F2'].includes(shortcut)) return false
    event.preventDefault()
    opensOnArrival.current = shortcut === 'F2'
    const first = columns.shown.findIndex(({ edit }) => edit)
    const point = {
      row: cursor.row < 0 ? grid.virtual.firstInView() : cursor.row,
      column: Math.max(first, 0),
    }
    cursor.toCells(point)
    reveal.show(point)
    return true
  }

  const onRows = rowInput(grid)
  const input: GridInput = {
    onKeyUp: onRows.onKeyUp,
    onKeyDown: (event) => entersCells(event) || onRows.onKeyDown(event),
    onFocus({ target, currentTarget }) {
      if (!isInCells || target !== currentTarget) return
      // Passing the focus on in the middle of a press would cancel the drag of a heading or of the scrollbar.
      if (target.matches(':active')) requestAnimationFrame(handFocusOn)
      else handFocusOn()
    },
    onScroll: () => editor.current?.place(),
    onMouseDown(event) {
      editor.current?.commit()
      isCellPress.current = pressCell(event, grid, writing)
      if (!isCellPress.current) return
      event.preventDefault()
      editor.current?.focus()
    },
    onClick: (event) => isCellPress.current || onRows.onClick(event),
    onDoubleClick: () => isCellPress.current && editor.current?.open(),
  }

  const hint = isInCells ? t('hint.cells') : t('hint.rows')
  return (
    <>
      <GridView
        ref={scroller}
        grid={grid}
        input={input}
        drafts={drafts}
        footnote={
          rows.total > 0 && <span className={styles.hint}>{writing.isReading ? t('reading') : hint}</span>
        }
        overlay={
          <CellEditor
            ref={editor}
            label={column?.title}
            cellId={cells && grid.cursorId}
            begin={beginTyping}
            onTyping={setIsTyping}
            onCellKey={onCellKey}
            clipboard={clipboard}
          />
        }
      />
      <EditsPanel
        records={records}
        store={store}
        nameOf={props.nameOf}
        underCursor={column && { id: rows.itemAt(cursor.row)?.id ?? '', columnId: column.id }}
        scroller={scroller}
        endTyping={() => editor.current?.commit()}
        settle={writing.rereadProblems}
        isReading={writing.isReading}
        jumpTo={reveal.jumpTo}
      />
    </>
  )
}
