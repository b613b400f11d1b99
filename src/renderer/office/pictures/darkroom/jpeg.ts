import { colorSpaceOf } from './color-profile'

const frameHeaders = [0xffc0, 0xffc1, 0xffc2]
const exif = 0xffe1
const profile = 0xffe2
/** `ICC_`, with which a profile's segment begins, and how far on the profile itself does. */
const profileMark = { text: 0x4943435f, length: 18 }
const comment = 0xfffe
const startOfScan = 0xffda
/** From a frame header's marker to its count of colour channels. */
const channelsOffset = 9

/** Where each segment before the pixels begins. A segment is a marker, followed by its own length. */
function* segmentsOf(jpeg: DataView): Generator<number> {
  for (let at = 2; at + channelsOffset < jpeg.byteLength; at += 2 + jpeg.getUint16(at + 2)) {
    if (jpeg.getUint16(at) === startOfScan) return
    yield at
  }
}

/** Whether a JPEG is made for print, with four inks in place of three lights. */
export function isCmyk(jpeg: DataView): boolean {
  const frame = [...segmentsOf(jpeg)].find((at) => frameHeaders.includes(jpeg.getUint16(at)))
  return frame !== undefined && jpeg.getUint8(frame + channelsOffset) === 4
}

/** Turns the EXIF block into a comment. Browsers differ on whether `ImageDecoder` obeys its orientation. */
export function hideExif(jpeg: DataView): void {
  for (const at of segmentsOf(jpeg)) if (jpeg.getUint16(at) === exif) jpeg.setUint16(at, comment)
}

/** A JPEG without a profile is sRGB. Undefined for one that a canvas has no name for. */
export function jpegColorSpace(jpeg: DataView): PredefinedColorSpace | undefined {
  const at = [...segmentsOf(jpeg)].find(
    (start) => jpeg.getUint16(start) === profile && jpeg.getUint32(start + 4) === profileMark.text,
  )
  return at === undefined
    ? 'srgb'
    : colorSpaceOf(new DataView(jpeg.buffer.slice(at + profileMark.length, at + 2 + jpeg.getUint16(at + 2))))
}
