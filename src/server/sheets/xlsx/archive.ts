import crc32 from 'crc-32'
import { Parser } from 'htmlparser2'
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl'
import { limits } from '@shared/limits'
import type { Problems } from '../problems'

const megabyte = 1024 * 1024
const entriesMax = 20_000
// Real sheets shrink some 10 to 40 times, and a bomb a thousand.
const shrinkMax = 200
// The parser's time grows with the square of the depth.
const depthMax = 100

export type Attributes = Record<string, string | undefined>

/** Names come without their namespace prefix, which differs from one program to the next. */
export interface XmlListener {
  open?(name: string, attributes: Attributes): void
  text?(text: string): void
  close?(name: string): void
  progress?(fraction: number): void
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1)

async function listEntries(bytes: Buffer): Promise<{ zip: ZipFile; listed: Entry[] }> {
  const zip = await fromBufferPromise(bytes)
  if (zip.entryCount > entriesMax) throw new Error('No workbook has this many parts')
  const listed: Entry[] = []
  for await (const entry of zip.eachEntry()) listed.push(entry)
  return { zip, listed }
}

/** A zip file of XML parts. The library stops any part that outgrows its declared size. */
export class Archive {
  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
    private readonly problems: Problems,
    /** How much may still be unpacked. Many sheets can name one part. */
    private bytesLeft: number,
  ) {}

  static async open(bytes: Buffer, problems: Problems): Promise<Archive> {
    const { zip, listed } = await listEntries(bytes).catch(() => Promise.reject(problems.refusal('damaged')))
    const entries = new Map(listed.map((entry) => [entry.fileName.toLowerCase(), entry]))
    const unpackedBytes = listed.reduce((sum, entry) => sum + entry.uncompressedSize, 0)
    const bytesMax = Math.min(
      Math.max(20 * megabyte, bytes.length * shrinkMax),
      limits.sheet.unpackedBytesMax,
    )
    if (unpackedBytes > bytesMax) throw problems.refusal('too-packed')
    return new Archive(zip, entries, problems, bytesMax)
  }

  has(path: string): boolean {
    return this.entries.has(path.toLowerCase())
  }

  async read(path: string, listener: XmlListener): Promise<void> {
    const entry = this.entries.get(path.toLowerCase())
    if (!entry) throw this.problems.refusal('damaged')
    this.bytesLeft -= entry.uncompressedSize
    if (this.bytesLeft < 0) throw this.problems.refusal('too-packed')
    let depth = 0
    const parser = new Parser(
      {
        onopentag: (name, attributes) => {
          depth += 1
          if (depth > depthMax) throw this.problems.refusal('damaged')
          listener.open?.(localName(name), attributes)
        },
        ontext: (text) => listener.text?.(text),
        onclosetag: (name) => {
          depth -= 1
          listener.close?.(localName(name))
        },
      },
      { xmlMode: true },
    )
    const decoder = new TextDecoder()
    let bytesRead = 0
    for await (const chunk of this.chunksOf(entry)) {
      parser.write(decoder.decode(chunk, { stream: true }))
      bytesRead += chunk.length
      listener.progress?.(bytesRead / entry.uncompressedSize)
    }
    parser.end()
  }

  private async *chunksOf(entry: Entry): AsyncGenerator<Buffer> {
    let checksum = 0
    try {
      for await (const chunk of await this.zip.openReadStreamPromise(entry)) {
        checksum = crc32.buf(chunk as Buffer, checksum) >>> 0
        yield chunk as Buffer
      }
    } catch {
      throw this.problems.refusal('damaged')
    }
    if (checksum !== entry.crc32) throw this.problems.refusal('damaged')
  }
}
