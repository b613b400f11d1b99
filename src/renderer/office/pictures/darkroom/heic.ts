import { colorSpaceOf } from './color-profile'

/** Enough to hold the boxes that describe the picture, which come before its pixels. */
const headBytes = 32 * 1024

/** The colour box holds a profile, or else the primaries by number, where 12 is P3. */
function heicColorSpace(bytes: Uint8Array): PredefinedColorSpace {
  const head = String.fromCharCode(...bytes.subarray(0, headBytes))
  const boxAt = head.indexOf('colrprof')
  if (boxAt !== -1) return colorSpaceOf(new DataView(bytes.buffer, boxAt + 8)) ?? 'srgb'
  return head.includes('colrnclx\0\x0c') ? 'display-p3' : 'srgb'
}

/** Chromium has no HEVC decoder for stills. This one gives the picture upright, in the file's own colours. */
export async function decodeHeic(bytes: Uint8Array): Promise<ImageData> {
  const { default: decode } = await import('heic-decode')
  const { width, height, data } = await decode({ buffer: bytes })
  return new ImageData(data, width, height, { colorSpace: heicColorSpace(bytes) })
}
