/** Reads a backup and trusts none of it. It places nothing: no name in the file ever becomes a path. */
import { createHash } from 'node:crypto'
import { open } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import { type Entry, openPromise, type ZipFile } from 'yauzl'
import { limits } from '@shared/limits'
import { migrations } from '../platform/database/migrate'
import { type Picture, pictureNameOf } from '../platform/pictures/prepare'
import { Refusal } from '../platform/refusal'
import { backupFormat, entryNames, type Manifest, manifestSchema, manifestVersions, sha256 } from './format'
import { backupRefusal, damagedFile, newerData } from './refusals'

const entriesMax = 1_000_000
const manifestBytesMax = 64e6
// A real database shrinks some five times, and a bomb a thousand.
const shrinkMax = 300
const zipHeaderBytes = 30

const notABackup = (file: string, reason = 'is not a Hanout backup'): Refusal =>
  backupRefusal('not-a-backup', `${file} ${reason}`)

async function beginsAsBackup(file: string): Promise<boolean> {
  const handle = await open(file).catch((error: NodeJS.ErrnoException) => {
    throw notABackup(file, error.code === 'ENOENT' ? 'does not exist' : `cannot be read (${error.code})`)
  })
  try {
    if (!(await handle.stat()).isFile()) throw notABackup(file, 'is a folder, not a backup file')
    const { buffer: start } = await handle.read(Buffer.alloc(entryNames.note.length), {
      position: zipHeaderBytes,
    })
    return start.toString() === entryNames.note
  } finally {
    await handle.close()
  }
}

function isLink({ externalFileAttributes }: Entry): boolean {
  const [typeBits, linkType] = [0o170000, 0o120000]
  return ((externalFileAttributes >>> 16) & typeBits) === linkType
}

/** The library refuses names that are absolute, or hold `..` or a backslash. */
async function listEntries(zip: ZipFile): Promise<Map<string, Entry>> {
  if (zip.entryCount > entriesMax) throw new Error('it has too many parts')
  const entries = new Map<string, Entry>()
  for await (const entry of zip.eachEntry()) {
    const name = entry.fileName
    if (isLink(entry)) throw new Error(`${JSON.stringify(name)} is a link`)
    if (entries.has(name)) throw new Error(`${JSON.stringify(name)} is in it twice`)
    // A zip program that packs it again adds the folders.
    if (!name.endsWith('/')) entries.set(name, entry)
  }
  return entries
}

const asDamage = (file: string, error: unknown): Refusal =>
  error instanceof Refusal ? error : damagedFile(file, error instanceof Error ? error.message : String(error))

class Parts {
  constructor(
    readonly file: string,
    readonly zip: ZipFile,
    readonly entries: Map<string, Entry>,
  ) {}

  /** The library stops a part that outgrows its declared size. */
  async *chunksOf(name: string, bytesMax: number): AsyncGenerator<Buffer> {
    const entry = this.entries.get(name)
    if (!entry) throw damagedFile(this.file, `it lacks ${name}`)
    if (entry.uncompressedSize > Math.min(bytesMax, entry.compressedSize * shrinkMax))
      throw damagedFile(this.file, `${name} is too large`)
    try {
      for await (const chunk of await this.zip.openReadStreamPromise(entry)) yield chunk as Buffer
    } catch (error) {
      throw asDamage(this.file, error)
    }
  }

  read(name: string, bytesMax: number): Promise<Buffer> {
    return buffer(this.chunksOf(name, bytesMax))
  }
}

async function readManifest(parts: Parts): Promise<Manifest> {
  const { file } = parts
  const bytes = await parts.read(entryNames.manifest, manifestBytesMax)
  const hash = await parts.read(entryNames.manifestHash, manifestBytesMax)
  if (hash.toString() !== sha256(bytes)) throw damagedFile(file, 'its manifest has been changed')

  const content: unknown = JSON.parse(bytes.toString())
  const versions = manifestVersions.safeParse(content).data
  if (versions && (versions.format > backupFormat || versions.schemaVersion > migrations.length))
    throw newerData(`${file} was made`)
  const manifest = manifestSchema.safeParse(content).data
  if (!manifest) throw damagedFile(file, 'its manifest cannot be read')
  return manifest
}

function checkNames({ file, entries }: Parts, manifest: Manifest): void {
  const { picture, ...fixed } = entryNames
  const expected = new Set([...Object.values(fixed), ...manifest.pictures.map(picture)])
  const stranger = [...entries.keys()].find((name) => !expected.has(name))
  if (stranger !== undefined) throw damagedFile(file, `${JSON.stringify(stranger)} does not belong in it`)
}

export interface OpenBackup {
  manifest: Manifest
  /** Unpacked. */
  bytes: number
  /** Throws at its end if the bytes were not those of the manifest. */
  database(): AsyncGenerator<Buffer>
  pictures(): AsyncGenerator<Picture>
}

function contentOf(parts: Parts, manifest: Manifest, report?: (fraction: number) => void): OpenBackup {
  const bytes = [...parts.entries.values()].reduce((sum, entry) => sum + entry.uncompressedSize, 0)
  let bytesRead = 0
  function advance({ length }: Buffer): void {
    bytesRead += length
    report?.(bytesRead / bytes)
  }
  return {
    manifest,
    bytes,
    async *database() {
      const hash = createHash('sha256')
      for await (const chunk of parts.chunksOf(entryNames.database, manifest.database.bytes)) {
        hash.update(chunk)
        advance(chunk)
        yield chunk
      }
      if (hash.digest('hex') !== manifest.database.sha256)
        throw damagedFile(parts.file, 'its database has been changed')
    },
    async *pictures() {
      for (const name of manifest.pictures) {
        const picture = await parts.read(entryNames.picture(name), limits.pictureBytesMax)
        if (pictureNameOf(picture) !== name)
          throw damagedFile(parts.file, `the picture ${name} has been changed`)
        advance(picture)
        yield { name, bytes: picture }
      }
    },
  }
}

/** Opens a backup for the length of `work`. `report` follows its reading, and may throw to stop it. */
export async function withBackup<Result>(
  file: string,
  work: (backup: OpenBackup) => Promise<Result>,
  report?: (fraction: number) => void,
): Promise<Result> {
  const looksRight = await beginsAsBackup(file)
  function refuse(error: unknown): never {
    throw looksRight ? asDamage(file, error) : notABackup(file)
  }

  const zip = await openPromise(file, { autoClose: false, strictFileNames: true }).catch(() =>
    refuse('its end is missing, as when a copy is cut short'),
  )
  try {
    const parts = new Parts(file, zip, await listEntries(zip).catch(refuse))
    if (!looksRight && !parts.entries.has(entryNames.note)) throw notABackup(file)
    const manifest = await readManifest(parts).catch((error: unknown) =>
      Promise.reject(asDamage(file, error)),
    )
    checkNames(parts, manifest)
    return await work(contentOf(parts, manifest, report))
  } finally {
    zip.close()
  }
}
