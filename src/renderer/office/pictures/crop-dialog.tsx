import { RotateLeftOutlined, RotateRightOutlined, ZoomInOutlined, ZoomOutOutlined } from '@ant-design/icons'
import { Button, Flex, Modal, Segmented, Slider, Tooltip, Typography } from 'antd'
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useId, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { useReturnFocus } from '../ui/use-return-focus'
import {
  type Area,
  type Crop,
  moved,
  outputSize,
  resized,
  turn,
  turnedSize,
  wholeCrop,
  widthRange,
  zoomed,
} from './crop'
import { type CropStage, mountCropStage } from './crop-stage'
import styles from './pictures.module.css'
import type { Original } from './read-picture'

const aspects = { free: null, square: 1, '4:3': 4 / 3, '3:4': 3 / 4 } as const
type Shape = keyof typeof aspects
const shapes = Object.keys(aspects) as Shape[]
const turnedShapes: Record<Shape, Shape> = { free: 'free', square: 'square', '4:3': '3:4', '3:4': '4:3' }

const zoomStep = 1.1
/** How far an arrow key moves the frame, as a share of the picture's longer side. */
const nudges = { fine: 0.002, withShift: 0.02 }
const arrows: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

interface Props {
  original: Original
  initialCrop: Crop
  minSide: number
  onCrop: (crop: Crop) => void
  onCancel: () => void
}

export function CropDialog({ original, initialCrop, minSide, onCrop, onCancel }: Props) {
  const { t } = useTranslation('pictures')
  const [crop, setCrop] = useState(initialCrop)
  const [shape, setShape] = useState<Shape>('free')
  const [container, setContainer] = useState<HTMLElement | null>(null)
  const stage = useRef<CropStage>(null)
  const keysId = useId()
  useReturnFocus()

  const { area } = crop
  const bounds = { ...turnedSize(original, crop.quarterTurns), minSide }
  const widths = widthRange(area.width / area.height, bounds)
  const setArea = (next: Area): void => setCrop((current) => ({ ...current, area: next }))

  const onDrag = useEffectEvent(setArea)
  useEffect(() => {
    if (!container) return undefined
    const mounted = mountCropStage(container, { original, minSide, onChange: (next) => onDrag(next) })
    stage.current = mounted
    return mounted.remove
  }, [container, original, minSide])
  useEffect(() => stage.current?.show(crop, aspects[shape]), [container, crop, shape])

  function fits(candidate: Shape): boolean {
    const aspect = aspects[candidate]
    if (aspect === null) return true
    const { min, max } = widthRange(aspect, bounds)
    return min <= max
  }

  function chooseShape(next: Shape): void {
    setShape(next)
    const aspect = aspects[next]
    // As far zoomed in as before, so that trying one shape after another does not wear the frame down.
    if (aspect)
      setArea(resized(area, (widthRange(aspect, bounds).max * area.width) / widths.max, aspect, bounds))
  }

  function rotate(direction: 'left' | 'right'): void {
    setCrop(turn(crop, original, direction))
    setShape(turnedShapes[shape])
  }

  const zoom = (factor: number): void => setArea(zoomed(area, factor, bounds))

  function reset(): void {
    setCrop(wholeCrop(original))
    setShape('free')
  }

  function onStageKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey) return
    const arrow = arrows[event.key]
    const step = Math.max(bounds.width, bounds.height) * (event.shiftKey ? nudges.withShift : nudges.fine)
    if (arrow) setArea(moved(area, arrow[0] * step, arrow[1] * step, bounds))
    else if (event.key === '+' || event.key === '=') zoom(zoomStep)
    else if (event.key === '-') zoom(1 / zoomStep)
    else if (event.code === 'KeyR') rotate(event.shiftKey ? 'left' : 'right')
    else if (event.key === 'Enter') onCrop(crop)
    else return
    event.preventDefault()
  }

  const tool = (label: string, icon: ReactNode, onClick: () => void) => (
    <Tooltip title={label}>
      <Button type="text" aria-label={label} icon={icon} onClick={onClick} />
    </Tooltip>
  )

  return (
    <Modal
      open
      centered
      width={760}
      title={t('crop.title')}
      mask={{ closable: false }}
      onCancel={onCancel}
      afterOpenChange={() => container?.focus()}
      footer={
        <Flex align="center" gap="small">
          <output className={styles.outputSize} aria-label={t('crop.outputSize')}>
            {t('crop.pixels', { ...outputSize(area, limits.cropWidth.max) })}
          </output>
          <Button type="text" onClick={reset}>
            {t('crop.reset')}
          </Button>
          <Button onClick={onCancel}>{t('crop.cancel')}</Button>
          <Button type="primary" onClick={() => onCrop(crop)}>
            {t('crop.confirm')}
          </Button>
        </Flex>
      }
    >
      <div
        ref={setContainer}
        className={styles.stage}
        dir="ltr"
        role="application"
        aria-label={t('crop.frame')}
        aria-describedby={keysId}
        tabIndex={0}
        onKeyDown={onStageKey}
        onPointerDown={(event) => event.currentTarget.focus()}
      />
      <Flex align="center" gap={4} wrap className={styles.cropTools}>
        <Segmented
          aria-label={t('crop.shape')}
          value={shape}
          onChange={chooseShape}
          options={shapes.map((value) => ({
            value,
            label: value === 'free' || value === 'square' ? t(`crop.${value}`) : value,
            disabled: !fits(value),
          }))}
        />
        <Flex align="center" gap={4} flex={1} justify="center">
          {tool(t('crop.zoomOut'), <ZoomOutOutlined />, () => zoom(1 / zoomStep))}
          <Slider
            className={styles.zoom}
            ariaLabelForHandle={t('crop.zoom')}
            tooltip={{ open: false }}
            min={0}
            max={Math.max(Math.log(widths.max / widths.min), 0.01)}
            step={0.01}
            value={Math.log(widths.max / area.width)}
            onChange={(level) => zoom((area.width * Math.exp(level)) / widths.max)}
          />
          {tool(t('crop.zoomIn'), <ZoomInOutlined />, () => zoom(zoomStep))}
        </Flex>
        {tool(t('crop.rotateLeft'), <RotateLeftOutlined />, () => rotate('left'))}
        {tool(t('crop.rotateRight'), <RotateRightOutlined />, () => rotate('right'))}
      </Flex>
      <Typography.Text id={keysId} type="secondary" className={styles.hint}>
        {t('crop.keys')}
      </Typography.Text>
    </Modal>
  )
}
