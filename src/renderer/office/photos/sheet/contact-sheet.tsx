import { WarningOutlined } from '@ant-design/icons'
import { useVirtualizer } from '@tanstack/react-virtual'
import { Button } from 'antd'
import {
  type KeyboardEvent,
  type MouseEvent,
  type SyntheticEvent,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react'
import { useTranslation } from 'react-i18next'
import { isKeyboardAdrift, isOnTop } from '../../ui/layers'
import type { Photo } from '../batch/batch'
import type { BatchStore } from '../batch/batch-store'
import type { Group, Run } from '../batch/plan'
import { ProductHeading, RunHeading } from './group-heading'
import { KeptTile, PhotoTile } from './photo-tile'
import { reasonOf } from './reason'
import { neighbourOf, photosIn, type Row, rowsOf } from './rows'
import styles from './sheet.module.css'
import type { PhotoSelection } from './use-photo-selection'

/** In pixels, as the style sheet has them. */
const sizes = { heading: 264, tile: 140, tiles: 168, refused: 40 }

const arrows: Record<string, [along: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

const photoIdAt = ({ target }: SyntheticEvent): string | undefined =>
  (target as Element).closest<HTMLElement>('[data-photo]')?.dataset.photo

interface Props {
  store: BatchStore
  plan: Group[]
  selection: PhotoSelection
  isLocked: boolean
  onOpen: (photoId: string) => void
  onAssign: (run: Run) => void
  onRemove: (photos: Photo[]) => void
}

/** Every photo as it will be cropped, beside its product. Only the rows in view exist. */
export function ContactSheet({ store, plan, selection, isLocked, onOpen, onAssign, onRemove }: Props) {
  const { t, i18n } = useTranslation('photos')
  const sheet = useRef<HTMLDivElement>(null)
  const [tilesPerRow, setTilesPerRow] = useState(4)
  const rows = useMemo(() => rowsOf(plan, tilesPerRow), [plan, tilesPerRow])
  // oxlint-disable-next-line react/incompatible-library -- the virtualiser is passed to nothing that is memoised
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => sheet.current,
    estimateSize: (index) => sizes[rows[index]?.kind ?? 'tiles'],
    getItemKey: useMemo(() => (index: number) => rows[index]?.key ?? index, [rows]),
    overscan: 2,
  })

  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([entry]) =>
      setTilesPerRow(Math.max(1, Math.floor(((entry?.contentRect.width ?? 0) - sizes.heading) / sizes.tile))),
    )
    if (sheet.current) watcher.observe(sheet.current)
    return () => watcher.disconnect()
  }, [])

  // The tile that an arrow key leads to may exist only after the scroll.
  const toFocus = useRef<string>(undefined)
  useEffect(() => {
    // After a drop, or once the focused tile has moved or gone, the keyboard would be nowhere.
    const isAdrift = isKeyboardAdrift() && isOnTop(sheet.current)
    const id = toFocus.current ?? (isAdrift ? selection.currentId : undefined)
    const tile = id && sheet.current?.querySelector<HTMLElement>(`[data-photo="${CSS.escape(id)}"]`)
    if (!tile) return
    toFocus.current = undefined
    tile.focus({ preventScroll: true })
  })

  function onClick(event: MouseEvent): void {
    const id = photoIdAt(event)
    // A click without a count comes from the space bar.
    const toggles = event.ctrlKey || event.metaKey || event.detail === 0
    if (id) selection.pick(id, event.shiftKey ? 'extend' : toggles ? 'toggle' : 'only')
  }

  function open(event: SyntheticEvent): void {
    const id = photoIdAt(event)
    if (!id) return
    event.preventDefault()
    onOpen(id)
  }

  function onKeyDown(event: KeyboardEvent): void {
    // Ctrl+Enter is the page's, for Upload.
    if (event.ctrlKey || event.metaKey) return
    if (event.key === 'Enter') return open(event)
    const id = photoIdAt(event)
    const arrow = arrows[event.key]
    if (!id || !arrow) return
    event.preventDefault()
    const next = neighbourOf(rows, id, i18n.dir() === 'rtl' ? -arrow[0] : arrow[0], arrow[1])
    if (!next) return
    toFocus.current = next.id
    selection.pick(next.id, event.shiftKey ? 'extend' : 'only')
    virtual.scrollToIndex(rows.findIndex((row) => photosIn(row).includes(next)))
  }

  function contentOf(row: Row) {
    if (row.kind === 'refused') {
      return (
        <p className={styles.refused} title={reasonOf(row.photo)}>
          <WarningOutlined aria-hidden />
          <bdi>{row.photo.path}</bdi> <span>{reasonOf(row.photo)}</span>
          <Button size="small" type="text" onClick={() => onRemove([row.photo])}>
            {t('actions.remove')}
          </Button>
        </p>
      )
    }
    const { group, tiles, isFirst } = row
    const isProduct = group.kind === 'product'
    return (
      <>
        <div className={styles.heading}>
          {isFirst &&
            (isProduct ? (
              <ProductHeading store={store} group={group} />
            ) : (
              <RunHeading store={store} run={group} onAssign={() => onAssign(group)} />
            ))}
        </div>
        {tiles.map((tile) =>
          typeof tile === 'string' ? (
            <KeptTile key={tile} name={tile} />
          ) : (
            <PhotoTile
              key={tile.id}
              store={store}
              photo={tile}
              isSelected={selection.ids.has(tile.id)}
              isCurrent={selection.currentId === tile.id}
              isCover={isProduct && group.slots[0] === tile}
              isExtra={isProduct && group.extra.includes(tile)}
            />
          ),
        )}
      </>
    )
  }

  return (
    <div
      ref={sheet}
      className={styles.sheet}
      role="region"
      aria-label={t('sheet')}
      tabIndex={isLocked ? 0 : undefined}
    >
      <div
        style={{ blockSize: virtual.getTotalSize() }}
        inert={isLocked}
        onClick={onClick}
        onDoubleClick={open}
        onKeyDown={onKeyDown}
      >
        {virtual.getVirtualItems().map(({ index, key, start, size }) => {
          const row = rows[index]
          const isFirst = row?.kind === 'refused' || row?.isFirst
          return (
            <div
              key={key}
              role="group"
              className={styles.row}
              data-first={isFirst || undefined}
              style={{ blockSize: size, translate: `0 ${start}px` }}
            >
              {row && contentOf(row)}
            </div>
          )
        })}
      </div>
    </div>
  )
}
