import { createHash } from 'node:crypto'
import { createReadStream, statSync } from 'node:fs'
import { type PassThrough, Readable } from 'node:stream'
import { ZipFile } from 'yazl'
import { version } from '../../../package.json'
import type { SnapshotFacts } from '../platform/database/snapshot'
import { pictureNameOf } from '../platform/pictures/prepare'
import type { PictureStore } from '../platform/pictures/store'
import { backupFormat, entryNames, type Manifest, note, sha256 } from './format'

export interface ArchiveContent {
  snapshot: string
  facts: SnapshotFacts
  pictures: PictureStore
  createdAt: string
}

const usualPictureBytes = 200_000
const stored = { compress: false }
// The next levels take twice as long to save a tenth more.
const quicklyPacked = { compressionLevel: 1 }

/** Adds a picture, and passes on as much of the zip as the picture has added, so that none pile up. */
function picturePacker(zip: ZipFile, chunks: AsyncIterator<Buffer>) {
  // The library keeps whatever it is handed until the zip ends, so it is handed only the way to this queue.
  const waiting: Buffer[] = []
  const takeNext = (give: (error: null, stream: Readable) => void): void =>
    give(null, Readable.from(waiting.splice(0, 1)))
  let owedBytes = 0

  return async function* pack(name: string, picture: Buffer): AsyncGenerator<Buffer> {
    waiting.push(picture)
    zip.addReadStreamLazy(entryNames.picture(name), stored, takeNext)
    owedBytes += picture.length
    while (owedBytes > 0) {
      const { done, value } = await chunks.next()
      if (done) return
      owedBytes -= value.length
      yield value
    }
  }
}

/** The bytes of a backup, made only as fast as they are taken. `report` may throw to stop it. */
export async function* archiveBytes(
  { snapshot, facts, pictures, createdAt }: ArchiveContent,
  report: (fraction: number) => void,
): AsyncGenerator<Buffer> {
  const zip = new ZipFile()
  const output = zip.outputStream as PassThrough
  const chunks: AsyncIterableIterator<Buffer> = output[Symbol.asyncIterator]()
  const bytes = statSync(snapshot).size
  const work = { done: 0, total: bytes + facts.pictures.length * usualPictureBytes }
  function advance(amount: number): void {
    work.done += amount
    report(work.done / work.total)
  }

  const pack = picturePacker(zip, chunks)
  zip.addBuffer(Buffer.from(note), entryNames.note, stored)
  const missing = new Set<string>()
  for (const name of facts.pictures) {
    const picture = await pictures.read(name)
    // One lost photo must not leave the shop without backups.
    if (picture && pictureNameOf(picture) === name) yield* pack(name, picture)
    else missing.add(name)
    advance(usualPictureBytes)
  }

  const hash = createHash('sha256')
  for await (const chunk of createReadStream(snapshot)) hash.update(chunk as Buffer)
  const manifest: Manifest = {
    format: backupFormat,
    hanoutVersion: version,
    createdAt,
    ...facts,
    shopName: facts.shopName ?? 'Hanout',
    database: { engine: 'sqlite', bytes, sha256: hash.digest('hex') },
    pictures: facts.pictures.filter((name) => !missing.has(name)),
    missingPictures: [...missing],
  }
  const manifestText = JSON.stringify(manifest, null, 2)

  const database = createReadStream(snapshot).on('error', (error) => output.destroy(error))
  try {
    zip.addReadStream(database, entryNames.database, quicklyPacked)
    zip.addBuffer(Buffer.from(manifestText), entryNames.manifest)
    zip.addBuffer(Buffer.from(sha256(manifestText)), entryNames.manifestHash, stored)
    zip.end()
    const doneBefore = work.done
    for await (const chunk of chunks) {
      yield chunk
      advance(doneBefore + database.bytesRead - work.done)
    }
  } finally {
    database.destroy()
  }
}
