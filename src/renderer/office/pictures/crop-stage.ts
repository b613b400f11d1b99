import Cropper from 'cropperjs'
import { type Area, type Crop, dragged, turnedSize, zoomed } from './crop'
import { onPicture, onStage, type View, viewOf } from './crop-view'
import type { Original } from './read-picture'

const handles = ['n', 'e', 's', 'w', 'ne', 'nw', 'se', 'sw']
  .map((side) => `<cropper-handle action="${side}-resize" theme-color="white"></cropper-handle>`)
  .join('')

const template = `
  <cropper-canvas>
    <cropper-image rotatable scalable translatable></cropper-image>
    <cropper-shade theme-color="rgba(0, 0, 0, 0.6)"></cropper-shade>
    <cropper-selection movable resizable outlined precise theme-color="white">
      <cropper-grid aria-hidden="true" rows="3" columns="3" covered theme-color="rgba(255, 255, 255, 0.8)"></cropper-grid>
      <cropper-handle action="move" theme-color="transparent"></cropper-handle>
      ${handles}
    </cropper-selection>
  </cropper-canvas>`

export interface CropStage {
  /** `aspect` is the shape that dragging keeps, as width over height, or null for any. */
  show(crop: Crop, aspect: number | null): void
  remove(): void
}

interface Options {
  original: Original
  minSide: number
  onChange: (area: Area) => void
}

/**
 * Cropper draws the frame and follows the pointer. The crop itself stays with the caller, in the picture's
 * pixels, so that it does not depend on the size of the window.
 */
export function mountCropStage(container: HTMLElement, { original, minSide, onChange }: Options): CropStage {
  const source = new Image()
  source.alt = ''
  source.src = URL.createObjectURL(original.file)
  const cropper = new Cropper(source, { container, template })
  const canvas = cropper.getCropperCanvas()
  const image = cropper.getCropperImage()
  const selection = cropper.getCropperSelection()
  if (!canvas || !image || !selection) throw new Error('The cropper template lacks an element')

  let shown: { crop: Crop; aspect: number | null } | undefined
  let view: View = { scale: 1, left: 0, top: 0 }
  let isDragging = false
  let isDrawing = false
  const boundsOf = (crop: Crop) => ({ ...turnedSize(original, crop.quarterTurns), minSide })

  const draw = (): void => {
    if (!shown || container.clientWidth === 0 || image.$image.naturalWidth === 0) return
    const { crop, aspect } = shown
    const picture = turnedSize(original, crop.quarterTurns)
    // The picture holds still under the pointer, and is framed anew once that lets go.
    if (!isDragging) {
      view = viewOf(crop.area, picture, { width: container.clientWidth, height: container.clientHeight })
      const angle = (crop.quarterTurns * Math.PI) / 2
      // The image may be a smaller copy of the picture that the crop is measured in.
      const { naturalWidth, naturalHeight } = image.$image
      const scale = (view.scale * original.width) / naturalWidth
      const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale]
      // Cropper transforms the image about its centre.
      const right = view.left + (picture.width * view.scale - naturalWidth) / 2
      const down = view.top + (picture.height * view.scale - naturalHeight) / 2
      image.$setTransform(cos, sin, -sin, cos, right, down)
    }
    const frame = onStage(crop.area, view)
    isDrawing = true
    selection.aspectRatio = aspect ?? Number.NaN
    selection.$change(frame.x, frame.y, frame.width, frame.height)
    isDrawing = false
  }

  function change(area: Area): void {
    if (!shown) return
    shown = { ...shown, crop: { ...shown.crop, area } }
    draw()
    onChange(area)
  }

  selection.addEventListener('change', (event) => {
    if (isDrawing || !isDragging || !shown) return
    event.preventDefault()
    const wanted = onPicture((event as CustomEvent<Area>).detail, view)
    change(dragged(shown.crop.area, wanted, boundsOf(shown.crop), shown.aspect !== null))
  })
  canvas.addEventListener('actionstart', (event) => {
    isDragging = (event as CustomEvent<{ action: string }>).detail.action !== 'none'
  })
  canvas.addEventListener('actionend', () => {
    isDragging = false
    draw()
  })
  // Captured, so that the wheel and a pinch change the crop before Cropper would move the image by itself.
  container.addEventListener('action', zoom, { capture: true })
  function zoom(event: Event): void {
    const { action, scale = 0 } = (event as CustomEvent<{ action: string; scale?: number }>).detail
    if (!shown || !['scale', 'rotate', 'transform'].includes(action)) return
    event.preventDefault()
    change(zoomed(shown.crop.area, Math.exp(scale), boundsOf(shown.crop)))
  }

  // Cropper centres the image when it has loaded; this listener runs after its own.
  image.$image.addEventListener('load', draw)
  const sizeWatcher = new ResizeObserver(draw)
  sizeWatcher.observe(container)

  return {
    show(crop, aspect) {
      shown = { crop, aspect }
      draw()
    },
    remove() {
      sizeWatcher.disconnect()
      container.removeEventListener('action', zoom, { capture: true })
      cropper.destroy()
      URL.revokeObjectURL(source.src)
    },
  }
}
