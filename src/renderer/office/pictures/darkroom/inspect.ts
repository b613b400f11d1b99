import exifr from 'exifr'
import { type Area, type Size, wholeCrop } from '../crop'
import { readBarcode } from './barcode'
import { blankCanvas, type Canvas, discard, pixelsOf, toJpeg } from './canvas'
import { withDecoded } from './decode'
import { readPacked } from './header'
import { type Inspection, type Jobs, PictureRefusal } from './jobs'
import { isCmyk } from './jpeg'
import { drawCrop } from './render'
import { findSubject } from './subject'

/** Longer sides, in pixels. A barcode across a quarter of the frame is still read. */
const sides = { barcode: 1000, thumbnail: 480, subject: 160, converted: 4096 }

const scaleFor = ({ width, height }: Size, side: number): number =>
  Math.min(1, side / Math.max(width, height))

function shrink({ canvas }: Canvas, side: number): Canvas {
  const scale = scaleFor(canvas, side)
  const [width, height] = [Math.ceil(canvas.width * scale), Math.ceil(canvas.height * scale)]
  const smaller = blankCanvas({ width, height })
  smaller.drawImage(canvas, 0, 0, width, height)
  return smaller
}

function subjectOf(thumbnail: Canvas, photo: Size): Area | null {
  const pixels = pixelsOf(shrink(thumbnail, sides.subject))
  const found = findSubject(pixels)
  const [across, down] = [photo.width / pixels.width, photo.height / pixels.height]
  return (
    found && {
      x: found.x * across,
      y: found.y * down,
      width: found.width * across,
      height: found.height * down,
    }
  )
}

async function timeTaken(bytes: Uint8Array): Promise<number | null> {
  const tags: unknown = await exifr.parse(bytes, { exif: true, gps: false }).catch(() => undefined)
  const { DateTimeOriginal: time } = (tags ?? {}) as { DateTimeOriginal?: unknown }
  return time instanceof Date ? time.getTime() || null : null
}

export const inspect: Jobs['inspect'] = async (file, { minSide, readsBarcode }): Promise<Inspection> => {
  const packed = await readPacked(file)
  const takenAt = await timeTaken(packed.bytes)
  const isPrint = packed.format === 'jpg' && isCmyk(new DataView(packed.bytes.buffer))
  const isHeic = packed.format === 'heic'
  const side = isHeic ? sides.converted : readsBarcode ? sides.barcode : sides.thumbnail

  const { whole, ...decoded } = await withDecoded(packed, scaleFor(packed, side), (photo) => {
    const { width, height } = photo
    if (width < minSide) throw new PictureRefusal('tooNarrow')
    if (height < minSide) throw new PictureRefusal('tooShort')
    return {
      width,
      height,
      whole: drawCrop(photo, wholeCrop(photo), Math.ceil(width * scaleFor(photo, side))),
    }
  })

  const size = isHeic ? { width: whole.canvas.width, height: whole.canvas.height } : decoded
  const small = shrink(whole, sides.thumbnail)
  const subject = subjectOf(small, size)
  const barcode = readsBarcode
    ? await readBarcode(pixelsOf(isHeic ? shrink(whole, sides.barcode) : whole))
    : null
  const converted = isHeic ? await toJpeg(whole, 0.95) : undefined
  discard(whole)
  return {
    ...size,
    takenAt,
    subject,
    barcode,
    converted,
    isCmyk: isPrint,
    thumbnail: await toJpeg(small, 0.8),
  }
}
