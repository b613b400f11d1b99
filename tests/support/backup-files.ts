/** Takes backups apart and puts them together wrongly, as accidents and other programs do. */
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { fromBufferPromise } from 'yauzl'
import { ZipFile } from 'yazl'

export type Part = [name: string, bytes: Buffer, options?: object]

export const sha256 = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex')

export async function partsOf(backup: Buffer) {
  const zip = await fromBufferPromise(backup)
  const parts: Part[] = []
  for await (const entry of zip.eachEntry())
    parts.push([entry.fileName, await buffer(await zip.openReadStreamPromise(entry))])
  return parts
}

export function zipOf(parts: Part[]) {
  const zip = new ZipFile()
  for (const [name, bytes, options] of parts) {
    if (name.endsWith('/')) zip.addEmptyDirectory(name)
    else zip.addBuffer(bytes, name, options)
  }
  zip.end()
  return buffer(zip.outputStream)
}

export const partNamed = (parts: Part[], name: string) => parts.find((part) => part[0] === name)[1]

export const withPart = (parts: Part[], name: string, bytes: Buffer): Part[] =>
  parts.map((part) => (part[0] === name ? [name, bytes] : part))

/** Changes the manifest, and its hash to match. */
export function withManifest(parts: Part[], changes: object) {
  const manifest = JSON.parse(partNamed(parts, 'manifest.json').toString())
  const bytes = Buffer.from(JSON.stringify({ ...manifest, ...changes }))
  return withPart(withPart(parts, 'manifest.json', bytes), 'manifest.sha256', Buffer.from(sha256(bytes)))
}

/** Swaps the database, with a manifest that vouches for it. */
export const withDatabase = (parts: Part[], bytes: Buffer) =>
  withManifest(withPart(parts, 'shop.sqlite', bytes), {
    database: { engine: 'sqlite', bytes: bytes.length, sha256: sha256(bytes) },
  })

/** The hash of every file in a shop's folder, but for the locks and SQLite's index of its log, which hold no data. */
export function hashesOf(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .filter((path) => !/^locks|-shm$/.test(path))
  return Object.fromEntries(files.map((path) => [path, sha256(readFileSync(join(folder, path)))]))
}
