import { isUtf8 } from 'node:buffer'
import type { Encoding } from '@shared/product-files'

export interface DecodedText {
  text: string
  encoding: Encoding
  isGuessed: boolean
}

/** Letters and digits leave the high byte of UTF-16 at zero, which tells it without a byte-order mark. */
function unicodeOf(bytes: Buffer): Encoding | undefined {
  const mark = bytes.toString('hex', 0, 3)
  if (mark.startsWith('fffe')) return 'utf-16le'
  if (mark.startsWith('feff')) return 'utf-16be'
  const start = bytes.subarray(0, 2000)
  const zerosAt = (parity: number): number =>
    start.filter((byte, at) => byte === 0 && at % 2 === parity).length
  if (zerosAt(1) > start.length / 20 && zerosAt(0) * 10 < zerosAt(1)) return 'utf-16le'
  if (zerosAt(0) > start.length / 20 && zerosAt(1) * 10 < zerosAt(0)) return 'utf-16be'
  return mark === 'efbbbf' || isUtf8(bytes) ? 'utf-8' : undefined
}

/**
 * General detectors need more text than a short price list has. Here the choice is small: Arabic words are runs
 * of high bytes, and Windows-1256 has the small French accents too. A Mac's accents sit where Windows has none.
 */
function guessCodePage(bytes: Buffer): Encoding {
  const text = bytes.toString('latin1')
  if (/(?<![a-z])[\xc1-\xed]{2}(?![a-z])/i.test(text)) return 'windows-1256'
  const isMac = /[a-z][\x88\x8d-\x90][a-z]/i.test(text) && !/[\xe0\xe8\xe9]/.test(text)
  return isMac ? 'macintosh' : 'windows-1252'
}

async function decode(bytes: Buffer, encoding: Encoding): Promise<string> {
  if (encoding === 'utf-8') return new TextDecoder().decode(bytes)
  const { default: iconv } = await import('iconv-lite')
  return iconv.decode(bytes, encoding)
}

export async function decodeText(bytes: Buffer, chosen?: Encoding): Promise<DecodedText> {
  const known = chosen ?? unicodeOf(bytes)
  const encoding = known ?? guessCodePage(bytes)
  return { text: await decode(bytes, encoding), encoding, isGuessed: !known }
}
