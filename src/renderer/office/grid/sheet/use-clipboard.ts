import { type ClipboardEvent, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import type { ListQuery } from '@renderer/api/list-query'
import { useToast } from '../../ui/use-toast'
import { type CellRange, rangeBetween } from '../cell-range'
import type { Listed } from '../columns'
import type { GridState } from '../use-grid'
import { indexesFrom } from '../use-rows'
import { readTable, writeHtmlTable, writeTable } from './clipboard-text'
import { loadedItems } from './range-items'
import { pasteRange } from './ranges'
import type { Writing } from './use-writing'

/** Through clipboard events, because `navigator.clipboard` does not exist over plain HTTP. */
export function useClipboard<Item extends Listed, Query extends ListQuery>(
  grid: GridState<Item, Query>,
  writing: Writing<Item, Query>,
) {
  const { t } = useTranslation('sheet')
  const toast = useToast()
  const { cursor, columns, rows } = grid
  const selected = cursor.cells && rangeBetween(cursor.cells.active, cursor.cells.corner)
  const selectionKey = JSON.stringify([grid.queryHash, selected])
  const readForCopy = useRef<{ selectionKey: string; items: Item[] }>(null)

  /** The event cannot wait for unread rows, so it is raised again once they are here. */
  async function readThenCopy(range: CellRange, command: 'copy' | 'cut'): Promise<void> {
    readForCopy.current = { selectionKey, items: await writing.itemsIn(range) }
    const isStillInCells = document.activeElement?.matches('[data-resting]')
    // A browser allows this for a few seconds after the key press.
    if (isStillInCells) document.execCommand(command)
    if (readForCopy.current) toast.failure(t('copyAgain'))
  }

  function copy(event: ClipboardEvent, command: 'copy' | 'cut'): void {
    event.preventDefault()
    if (!selected || !writing.fits(selected)) return
    const read = readForCopy.current
    readForCopy.current = null
    const items = read?.selectionKey === selectionKey ? read.items : loadedItems(grid, selected)
    if (!items) return void writing.inTurn(() => readThenCopy(selected, command))

    const positions = indexesFrom(selected.first, selected.last)
    const table = items.map((item) => positions.map((position) => writing.textOf(item, position)))
    const isTextColumn = positions.map((position) => columns.shown[position]?.align !== 'end')
    event.clipboardData.setData('text/plain', writeTable(table))
    event.clipboardData.setData('text/html', writeHtmlTable(table, isTextColumn))
    if (command === 'cut') writing.write(selected, () => '')
  }

  function onPaste(event: ClipboardEvent): void {
    event.preventDefault()
    if (!selected || !event.clipboardData.types.includes('text/plain')) return
    const table = readTable(event.clipboardData.getData('text/plain'))
    const size = { rows: rows.total, columns: columns.shown.length }
    const { range, leftOut, textAt } = pasteRange(table, selected, size)
    if (!writing.fits(range)) return
    writing.write(range, textAt)
    cursor.toCells({ row: range.top, column: range.first }, { row: range.bottom, column: range.last })
    if (leftOut.rows > 0) toast.failure(t('rowsLeftOut', { count: leftOut.rows }))
    if (leftOut.columns > 0) toast.failure(t('columnsLeftOut', { count: leftOut.columns }))
  }

  return {
    onCopy: (event: ClipboardEvent) => copy(event, 'copy'),
    onCut: (event: ClipboardEvent) => copy(event, 'cut'),
    onPaste,
  }
}
