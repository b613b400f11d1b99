import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Page } from '@playwright/test'
import sharp, { type Sharp } from 'sharp'
import { prepareZXingModule, writeBarcode } from 'zxing-wasm/writer'
import type { Client } from './client'
import { drawing, inspectServed, quadrants } from './picture-fixtures'

/** `quadrants(640, 480)` in Display P3, encoded by libheif's heif-enc: no package here can write HEVC. */
export const heicQuadrants = readFileSync('tests/support/quadrants-p3.heic')

const paints = { red: '#dc1e1e', green: '#1ea03c', blue: '#1e3cdc', yellow: '#f0d21e', black: '#000' }

/** A box that stands off-centre on white. */
export const boxOnWhite = (color: keyof typeof paints) =>
  drawing(
    2000,
    1500,
    `<rect width="100%" height="100%" fill="#fff"/><rect x="1100" y="300" width="500" height="700" fill="${paints[color]}"/>`,
  )

export async function barcodeShot(code: string) {
  const wasmBinary = readFileSync(require.resolve('zxing-wasm/writer/zxing_writer.wasm'))
  await prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true })
  const { svg } = await writeBarcode(code, { format: 'EAN13', scale: 6 })
  const label = await sharp(Buffer.from(svg)).rotate(8, { background: '#b98' }).blur(1).png().toBuffer()
  return drawing(2000, 1500, '<rect width="100%" height="100%" fill="#b98"/>').composite([{ input: label }])
}

/** As a phone saves it, with the time and the place. */
export const shotAt = (picture: Sharp, minute: number) =>
  picture
    .withExif({
      IFD2: { DateTimeOriginal: `2026:12:01 10:${String(minute).padStart(2, '0')}:00` },
      IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '34/1 1/1 0/1' },
    })
    .jpeg()

/** `quadrants`, stored so that only this EXIF orientation stands it upright. */
export async function storedAs(orientation: number) {
  const undone = { 5: 5, 6: 8, 7: 7, 8: 6 }[orientation] ?? orientation
  const tagged = await quadrants(2400, 1800).withMetadata({ orientation: undone }).jpeg().toBuffer()
  return sharp(await sharp(tagged).autoOrient().toBuffer())
    .withMetadata({ orientation })
    .jpeg()
}

export async function writeFolder(folder: string, files: Record<string, Sharp | Buffer | string>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    if (typeof content === 'string' || Buffer.isBuffer(content)) writeFileSync(join(folder, path), content)
    else await content.toFile(join(folder, path))
  }
  return folder
}

export const tile = (page: Page, fileName: string) =>
  page.getByRole('button', { name: new RegExp(`(^| )${fileName.replace(/[().]/g, '\\$&')}`) })

/** Waits until the disk has every change that the studio shows: a read takes its turn behind the writes. */
export const batchIsStored = (page: Page) =>
  page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const { name } = (await indexedDB.databases()).find(({ name }) => name.startsWith('photo-batch'))
    const database = await resultOf(indexedDB.open(name))
    await resultOf(
      database
        .transaction([...database.objectStoreNames])
        .objectStore('header')
        .count(),
    )
    database.close()
  })

/** The pictures of the one product that a query finds, as they are served. */
export async function picturesOf(admin: Client, query: string) {
  const [product, ...others] = await admin.read(`/products?${query}`)
  if (!product || others.length > 0) throw new Error(`${query} does not find one product`)
  return Promise.all(product.images.map((name) => inspectServed(`${admin.url}/products/${name}`)))
}

export const centresOf = async (admin: Client, query: string) =>
  (await picturesOf(admin, query)).map(({ colorAt }) => colorAt(0.5, 0.5))
