import {
  type ClipboardEvent,
  type KeyboardEvent,
  type Ref,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from 'react'
import { useTranslation } from 'react-i18next'
import { shortcutOf } from '../../ui/use-shortcut'
import type { CellEdit, Choice } from './cell-edit'
import styles from './sheet.module.css'
import { useSuggestions } from './use-suggestions'

/** The cell that typing goes to. */
export interface TypingTarget {
  text: string
  edit: Pick<CellEdit<never>, 'choices' | 'isList'>
  commit: (text: string, how: { overRange: boolean; completeLater?: (names: Choice[]) => string }) => void
}

export interface CellEditorHandle {
  focus(): void
  /** Opens the cell with its text, as F2 does. */
  open(): void
  /** Keeps what has been typed. */
  commit(): void
  /** Follows the cell after a scroll. */
  place(): void
}

interface CellEditorProps {
  ref: Ref<CellEditorHandle>
  /** Absent while the cursor is on a whole row. */
  label: string | undefined
  cellId: string | undefined
  /** Gives nothing for a cell that cannot be edited. */
  begin: () => TypingTarget | undefined
  onTyping: (isTyping: boolean) => void
  /** Keys that are not for the text. */
  onCellKey: (event: KeyboardEvent) => void
  clipboard: Record<'onCopy' | 'onCut' | 'onPaste', (event: ClipboardEvent) => void>
}

interface Typing {
  target: TypingTarget
  text: string
  /** Begun by F2 or a double click. Then the side arrows move the caret; otherwise they leave the cell. */
  isOpened: boolean
}

const leastWidth = 140

function placeOver(box: HTMLElement | null, cellId: string | undefined): void {
  const cell = cellId && document.getElementById(cellId)
  const frame = box?.offsetParent?.getBoundingClientRect()
  if (!box || !cell || !frame) return
  const { left, right, top, width: cellWidth, height } = cell.getBoundingClientRect()
  const width = Math.max(cellWidth, leastWidth)
  const x = (document.dir === 'rtl' ? right - width : left) - frame.left
  const y = Math.max(0, Math.min(top - frame.top, frame.height - height))
  const isLow = y > frame.height / 2
  box.dataset.low = String(isLow)
  Object.assign(box.style, {
    left: `${Math.max(0, Math.min(x, frame.width - width))}px`,
    top: isLow ? 'auto' : `${y}px`,
    bottom: isLow ? `${frame.height - y - height}px` : 'auto',
    width: `${width}px`,
  })
}

/**
 * One text box for all the cells. It keeps the focus, unseen, between edits: dead keys, AltGr and input methods
 * only work in a box that had it before the first key.
 */
export function CellEditor({ ref, label, cellId, begin, onTyping, onCellKey, clipboard }: CellEditorProps) {
  const { t } = useTranslation('sheet')
  const listId = useId()
  const box = useRef<HTMLDivElement>(null)
  const input = useRef<HTMLTextAreaElement>(null)
  const [typing, setTyping] = useState<Typing>()
  const hasTyped = typing !== undefined && !(typing.isOpened && typing.text === typing.target.text)
  const suggestions = useSuggestions(typing?.target.edit, typing?.text ?? '', hasTyped)
  const options = typing ? suggestions.options : []
  const optionId = options[suggestions.index] && `${listId}-${suggestions.index}`

  function start(typed?: string): void {
    const target = begin()
    if (!target) return
    setTyping({ target, text: typed ?? target.text, isOpened: typed === undefined })
    suggestions.reset()
    onTyping(true)
  }

  function stop(): void {
    setTyping(undefined)
    onTyping(false)
  }

  function commit(text = suggestions.completed, { overRange = false } = {}): void {
    if (!typing) return
    typing.target.commit(text, { overRange, completeLater: suggestions.completeLater })
    stop()
  }

  const place = (): void => typing && placeOver(box.current, cellId)
  useLayoutEffect(place)
  useLayoutEffect(() => {
    if (optionId) document.getElementById(optionId)?.scrollIntoView({ block: 'nearest' })
  }, [optionId])
  useImperativeHandle(ref, () => ({
    focus: () => input.current?.focus({ preventScroll: true }),
    open: () => start(),
    commit: () => commit(),
    place,
  }))

  function onKeyWhileTyping(event: KeyboardEvent<HTMLTextAreaElement>, { isOpened, text }: Typing): void {
    const shortcut = shortcutOf(event)
    const isVertical = shortcut === 'ArrowDown' || shortcut === 'ArrowUp'
    const isSideways = shortcut === 'ArrowLeft' || shortcut === 'ArrowRight'
    const movesCaret = isOpened && (isSideways || text.includes('\n'))
    if (shortcut === 'Escape') stop()
    else if (shortcut === 'mod+Enter') commit(undefined, { overRange: true })
    else if (shortcut === 'alt+Enter') document.execCommand('insertLineBreak')
    else if (isVertical && options.length > 0) suggestions.move(shortcut === 'ArrowDown' ? 1 : -1)
    else if (shortcut === 'Enter' || shortcut === 'Tab' || ((isVertical || isSideways) && !movesCaret)) {
      commit()
      onCellKey(event)
    } else return
    event.preventDefault()
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.nativeEvent.isComposing) return
    if (typing) return onKeyWhileTyping(event, typing)
    if (!['F2', 'alt+ArrowDown'].includes(shortcutOf(event))) return onCellKey(event)
    event.preventDefault()
    start()
  }

  return (
    <div ref={box} className={styles.editor} data-typing={Boolean(typing)}>
      <textarea
        ref={input}
        tabIndex={-1}
        rows={1}
        dir="auto"
        spellCheck={false}
        autoComplete="off"
        aria-label={label ?? t('cell')}
        aria-controls={options.length > 0 ? listId : undefined}
        aria-activedescendant={typing ? optionId : cellId}
        data-resting={typing ? undefined : true}
        value={typing?.text ?? ''}
        onChange={({ target, nativeEvent }) => {
          if (typing) return setTyping({ ...typing, text: target.value })
          // The box's own undo would bring back what was typed in another cell.
          if (!(nativeEvent as InputEvent).inputType?.startsWith('history')) start(target.value)
        }}
        onKeyDown={onKeyDown}
        // Going to another window, as to copy something, leaves the cell open.
        onBlur={({ target }) => document.activeElement !== target && commit()}
        {...(!typing && clipboard)}
      />
      {options.length > 0 && (
        <ul id={listId} role="listbox" aria-label={label} onMouseDown={(event) => event.preventDefault()}>
          {options.map((choice, index) => (
            <li
              key={choice.id}
              id={`${listId}-${index}`}
              role="option"
              aria-selected={index === suggestions.index}
              onClick={() => commit(suggestions.textWith(choice))}
            >
              <bdi>{choice.name}</bdi>
            </li>
          ))}
        </ul>
      )}
    </div>
  )
}
