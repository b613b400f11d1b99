const startOfImage = 0xffd8
const frameHeaders = [0xffc0, 0xffc1, 0xffc2]
/** From a frame header's marker to its count of colour channels. */
const channelsOffset = 9

/** Whether a file is a JPEG made for print, with four inks in place of three lights. */
export function isCmykJpeg(file: ArrayBuffer): boolean {
  const bytes = new DataView(file)
  if (bytes.byteLength < 2 || bytes.getUint16(0) !== startOfImage) return false
  // Each segment is a marker, followed by its own length.
  for (let at = 2; at + channelsOffset < bytes.byteLength; at += 2 + bytes.getUint16(at + 2)) {
    if (frameHeaders.includes(bytes.getUint16(at))) return bytes.getUint8(at + channelsOffset) === 4
  }
  return false
}
