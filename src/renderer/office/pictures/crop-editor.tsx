import { RotateLeftOutlined, RotateRightOutlined, ZoomInOutlined, ZoomOutOutlined } from '@ant-design/icons'
import { Button, Checkbox, Flex, Slider, Tooltip, Typography } from 'antd'
import {
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
} from 'react'
import { useTranslation } from 'react-i18next'
import {
  type Area,
  aspects,
  type Crop,
  moved,
  resized,
  type Shape,
  type Size,
  turn,
  turnedSize,
  widthRange,
  zoomed,
} from './crop'
import { type CropStage, mountCropStage } from './crop-stage'
import styles from './pictures.module.css'
import { ShapePicker } from './shape-picker'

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
  /** The upright picture, at any size. Until it is there, the keys work on an empty stage. */
  image: Blob | undefined
  /** The original's, which `crop` is measured in. */
  size: Size
  crop: Crop
  minSide: number
  keysHint: string
  stageRef: RefObject<HTMLDivElement | null>
  onChange: (crop: Crop) => void
  onEnter: () => void
}

/** The frame over a picture, with its tools and keys. The product form and the photo studio both crop with it. */
export function CropEditor({ image, size, crop, minSide, keysHint, stageRef, onChange, onEnter }: Props) {
  const { t } = useTranslation('pictures')
  const stage = useRef<CropStage>(null)
  const keysId = useId()

  const { area, shape = 'free', isFitted = false } = crop
  const { width, height } = size
  const bounds = { ...turnedSize(size, crop.quarterTurns), minSide }
  const widths = widthRange(area.width / area.height, bounds)
  const setArea = (next: Area): void => onChange({ ...crop, area: next })

  const onDrag = useEffectEvent(setArea)
  useEffect(() => {
    if (!stageRef.current || !image) return undefined
    const original = { file: image, width, height }
    const mounted = mountCropStage(stageRef.current, { original, minSide, onChange: (next) => onDrag(next) })
    stage.current = mounted
    return mounted.remove
  }, [stageRef, image, width, height, minSide])
  useEffect(() => stage.current?.show(crop, isFitted ? null : aspects[shape]), [image, crop, shape, isFitted])

  function canFill(candidate: Shape): boolean {
    const aspect = aspects[candidate]
    if (aspect === null) return true
    const { min, max } = widthRange(aspect, bounds)
    return min <= max
  }

  function reshape(next: Shape, fitted: boolean): void {
    const aspect = aspects[next]
    if (aspect === null || fitted || !canFill(next))
      return onChange({ ...crop, shape: next, isFitted: aspect !== null })
    // As far zoomed in as before, so that trying one shape after another does not wear the frame down.
    const wanted = (widthRange(aspect, bounds).max * area.width) / widths.max
    onChange({ ...crop, shape: next, isFitted: false, area: resized(area, wanted, aspect, bounds) })
  }

  const rotate = (direction: 'left' | 'right'): void => onChange(turn(crop, size, direction))
  const zoom = (factor: number): void => setArea(zoomed(area, factor, bounds))

  function onStageKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey) return
    const arrow = arrows[event.key]
    const step = Math.max(bounds.width, bounds.height) * (event.shiftKey ? nudges.withShift : nudges.fine)
    if (arrow) setArea(moved(area, arrow[0] * step, arrow[1] * step, bounds))
    else if (event.key === '+' || event.key === '=') zoom(zoomStep)
    else if (event.key === '-') zoom(1 / zoomStep)
    else if (event.code === 'KeyR') rotate(event.shiftKey ? 'left' : 'right')
    else if (event.key === 'Enter') onEnter()
    else return
    event.preventDefault()
  }

  const tool = (label: string, icon: ReactNode, onClick: () => void) => (
    <Tooltip title={label}>
      <Button type="text" aria-label={label} icon={icon} onClick={onClick} />
    </Tooltip>
  )

  return (
    <>
      <div
        ref={stageRef}
        className={styles.stage}
        dir="ltr"
        role="application"
        aria-label={t('crop.frame')}
        aria-describedby={keysId}
        tabIndex={0}
        onKeyDown={onStageKey}
        onPointerDown={(event) => event.currentTarget.focus()}
      />
      <Flex align="center" gap={8} wrap className={styles.cropTools}>
        <ShapePicker value={shape} onChange={(next) => reshape(next, isFitted)} />
        <Checkbox
          checked={isFitted}
          disabled={shape === 'free'}
          onChange={({ target }) => reshape(shape, target.checked)}
        >
          {t('crop.fit')}
        </Checkbox>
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
        {keysHint}
      </Typography.Text>
    </>
  )
}
