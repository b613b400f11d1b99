import { DownOutlined, RotateRightOutlined } from '@ant-design/icons'
import { Button, Checkbox, Divider, Tooltip } from 'antd'
import { useTranslation } from 'react-i18next'
import { ShapePicker } from '../../pictures/shape-picker'
import { ButtonMenu } from '../../ui/button-menu'
import { KeyButton } from '../../ui/key-button'
import { useShortcut } from '../../ui/use-shortcut'
import { useToast } from '../../ui/use-toast'
import type { Photo } from '../batch/batch'
import type { BatchStore } from '../batch/batch-store'
import { applyPreset, leaveOut, makeCover, rotate } from '../batch/edits'
import { type Group, isLeftOut, neededBarcodeShots } from '../batch/plan'
import styles from '../photos.module.css'
import type { PhotoSelection } from './use-photo-selection'

interface Props {
  store: BatchStore
  plan: Group[]
  photos: Photo[]
  selection: PhotoSelection
  onCrop: (photoId: string) => void
  onAssign: () => void
  onRemove: (photos: Photo[]) => void
}

export function SheetToolbar({ store, plan, photos, selection, onCrop, onAssign, onRemove }: Props) {
  const { t } = useTranslation('photos')
  const toast = useToast()
  const { selected } = selection
  const [first] = selected
  const isNone = !first
  const shapes = [...new Set(selected.flatMap(({ crop }) => crop?.shape ?? []))]
  const fittedCount = selected.filter(({ crop }) => crop?.isFitted).length
  const areLeftOut = !isNone && selected.every(isLeftOut)

  const turn = (): void => void rotate(store, selected)
  const toggleLeftOut = (): void => void leaveOut(store, selected, !areLeftOut)

  function cover(): void {
    if (first && selected.length === 1) void makeCover(store, first)
  }

  function remove(): void {
    const needed = neededBarcodeShots(plan, selected)
    if (needed.length > 0) toast.failure(t('actions.barcodeStays'))
    const removed = selected.filter((photo) => !needed.includes(photo))
    if (!removed[0]) return
    // The keyboard goes on from the photo that takes their place.
    const staying = photos.filter((photo) => !removed.includes(photo))
    const next = staying[photos.indexOf(removed[0])] ?? staying.at(-1)
    onRemove(removed)
    if (next) selection.pick(next.id)
  }

  useShortcut(['mod+a'], () => selection.set(photos))
  useShortcut(['Escape'], () => selection.set([]))
  useShortcut(['r'], turn)
  useShortcut(['c'], cover)
  useShortcut(['x'], toggleLeftOut)
  useShortcut(['Delete'], remove)

  const replaceAll = (replaces: boolean): void =>
    void store.mergeDestinations(
      Object.values(store.current().destinations).map((one) => ({ ...one, replaces })),
    )

  const more = [
    { key: 'cover', label: t('actions.cover'), extra: 'C', disabled: selected.length !== 1, onClick: cover },
    {
      key: 'out',
      label: t(areLeftOut ? 'actions.include' : 'actions.leaveOut'),
      extra: 'X',
      disabled: isNone,
      onClick: toggleLeftOut,
    },
    {
      key: 'remove',
      label: t('actions.remove'),
      extra: t('actions.removeKey'),
      disabled: isNone,
      onClick: remove,
    },
    { type: 'divider' as const },
    { key: 'add', label: t('actions.addToAll'), onClick: () => replaceAll(false) },
    { key: 'replace', label: t('actions.replaceOnAll'), onClick: () => replaceAll(true) },
  ]

  return (
    <>
      <Checkbox
        className={styles.selectAll}
        checked={!isNone && selected.length === photos.length}
        indeterminate={!isNone && selected.length < photos.length}
        onChange={({ target }) => selection.set(target.checked ? photos : [])}
      >
        {isNone ? t('actions.selectAll') : t('actions.selected', { n: selected.length })}
      </Checkbox>
      <ShapePicker
        value={shapes.length === 1 ? (shapes[0] ?? null) : null}
        disabled={isNone}
        onChange={(shape) => void applyPreset(store, selected, { shape })}
      />
      <Checkbox
        disabled={isNone || shapes.every((shape) => shape === 'free')}
        checked={!isNone && fittedCount === selected.length}
        indeterminate={fittedCount > 0 && fittedCount < selected.length}
        onChange={({ target }) => void applyPreset(store, selected, { isFitted: target.checked })}
      >
        {t('actions.fit')}
      </Checkbox>
      <Tooltip title={`${t('actions.rotate')} (R)`}>
        <Button
          aria-label={t('actions.rotate')}
          icon={<RotateRightOutlined />}
          disabled={isNone}
          onClick={turn}
        />
      </Tooltip>
      <Divider vertical />
      <Button onClick={() => selection.currentId && onCrop(first?.id ?? selection.currentId)}>
        {t('actions.crop')}
      </Button>
      <KeyButton letter="A" onClick={onAssign}>
        {t('actions.assign')}
      </KeyButton>
      <ButtonMenu menu={{ items: more }}>
        <Button icon={<DownOutlined aria-hidden />} iconPlacement="end">
          {t('actions.more')}
        </Button>
      </ButtonMenu>
    </>
  )
}
