import { spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { gzipSync } from 'node:zlib'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { restoreShop } from '@server/backups/restore'
import { checkShop } from '@server/check/check-shop'
import { migrations } from '@server/platform/database/migrate'
import { openShop } from '@server/shop'
import {
  hashesOf,
  type Part,
  partNamed,
  partsOf,
  withDatabase,
  withManifest,
  withPart,
  zipOf,
} from '../support/backup-files'
import { hanout, scratchFolder, servedShop } from '../support/served-shop'
import { formOf, pictureOf } from './fixtures'

const root = scratchFolder()
const backupFile = join(root, "l'été نسخة #1.hanout")
/** The shop some time after its backup, as a power cut left it: its last writes are only in the log. */
const later = join(root, 'later')
let shop, backup: Buffer, parts: Part[]

const newPath = () => join(root, randomBytes(4).toString('hex'))

function copyOfLater() {
  const dataDir = newPath()
  cpSync(later, dataDir, { recursive: true })
  return dataDir
}

function fileOf(bytes: Buffer | string) {
  const file = newPath()
  writeFileSync(file, bytes)
  return file
}

/** The products of a shop that passes its check. */
async function titlesIn(dataDir: string) {
  const opened = await openShop({ dataDir })
  try {
    expect(await checkShop(opened)).toEqual([])
    const rows = await opened.database.read.selectFrom('products').select('title').orderBy('seq').execute()
    return rows.map(({ title }) => title).join(', ')
  } finally {
    await opened.close()
  }
}

async function expectRefused(cases: [name: string, file: string, problem: string, message: RegExp][]) {
  const dataDir = copyOfLater()
  const before = hashesOf(dataDir)
  for (const [name, file, problem, message] of cases) {
    const refusal = await restoreShop({ dataDir }, file).catch((error) => error)
    expect([name, refusal.details?.problem, refusal.message]).toEqual([
      name,
      problem,
      expect.stringMatching(message),
    ])
    expect(hashesOf(dataDir), name).toEqual(before)
  }
}

beforeAll(async () => {
  shop = await servedShop()
  const add = async (title: string, color: string) =>
    shop.admin.create(
      '/products',
      formOf({ title, price: 100, quantity: 5, imageCover: await pictureOf(color) }),
    )
  await (await shop.visitor.signUp()).buy(await add('Tagine', 'red'))
  expect(hanout(['backup', backupFile, '--data', shop.dataDir]).stdout).toContain(
    'products: 1, orders: 1, pictures: 1',
  )
  await add('Teapot', 'blue')
  cpSync(shop.dataDir, later, { recursive: true })
  backup = readFileSync(backupFile)
  parts = await partsOf(backup)
})

afterAll(async () => {
  await shop.remove()
  rmSync(root, { recursive: true, force: true })
})

test('restore refuses a served shop, then brings the backup back and sets the present data aside', async () => {
  const restore = () => hanout(['restore', backupFile, '--data', shop.dataDir])
  expect(restore()).toMatchObject({ status: 1, stderr: expect.stringMatching(/is in use. Stop its server/) })
  expect(await shop.admin.read('/products')).toHaveLength(2)

  await shop.stop()
  const { status, stdout } = restore()
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^Restored Hanout as it was at 20/)])
  expect(await titlesIn(/kept in (.+)/.exec(stdout)[1])).toBe('Tagine, Teapot')

  await shop.start()
  expect((await shop.admin.get('/users/getMe')).status, 'no session comes back').toBe(401)
  const admin = await shop.visitor.signIn(shop.admin.user.email)
  const [product, ...others] = await admin.read('/products')
  expect([product.title, product.quantity, others]).toEqual(['Tagine', 4, []])
  expect((await fetch(`${shop.url}/products/${product.imageCover}`)).status).toBe(200)
})

test('a backup restores into a new folder, over a damaged shop, and after being packed again', async () => {
  const fresh = join(newPath(), 'shop')
  expect((await restoreShop({ dataDir: fresh }, backupFile)).setAsideIn).toBeUndefined()
  expect(await titlesIn(fresh)).toBe('Tagine')

  const damaged = copyOfLater()
  writeFileSync(join(damaged, 'shop.sqlite'), 'no database')
  const repacked = await zipOf([['photos/', Buffer.alloc(0)], ...parts.toReversed()])
  const first = await restoreShop({ dataDir: damaged }, fileOf(repacked))
  const second = await restoreShop({ dataDir: damaged }, backupFile)
  expect(readFileSync(join(first.setAsideIn, 'shop.sqlite'), 'utf8')).toBe('no database')
  expect([await titlesIn(second.setAsideIn), await titlesIn(damaged)]).toEqual(['Tagine', 'Tagine'])
})

test('a cut, altered, foreign or newer file is refused, and the shop is untouched', async () => {
  const [picture] = parts.find(([name]) => name.startsWith('photos/'))
  const database = partNamed(parts, 'shop.sqlite')
  const zipped = async (changed: Part[]) => fileOf(await zipOf(changed))
  const flipped = (bytes: Buffer, at: number) => Buffer.from(bytes.with(at, bytes[at] ^ 1))
  const edited = Buffer.from(
    partNamed(parts, 'manifest.json').toString().replace('"orders": 1', '"orders": 2'),
  )
  const rotten = Buffer.from(database).fill(0xff, database.length / 2)
  // A flip in the packed database can unpack to the very same bytes.
  const inPicture = backup.indexOf(partNamed(parts, picture)) + 100
  const [foreign, damaged] = ['not-a-backup', 'damaged-file']

  await expectRefused([
    ['missing', newPath(), foreign, /does not exist/],
    ['a folder', later, foreign, /is a folder/],
    ['empty', fileOf(''), foreign, /is not a Hanout backup/],
    ['a sheet', fileOf('title;price\nTagine;100\n'), foreign, /is not a Hanout backup/],
    ['a bare database', fileOf(database), foreign, /is not a Hanout backup/],
    ['gzipped', fileOf(gzipSync(backup)), foreign, /is not a Hanout backup/],
    ['another zip', await zipped([['manifest.json', Buffer.from('{}')]]), foreign, /is not a Hanout backup/],
    ['half', fileOf(backup.subarray(0, backup.length / 2)), damaged, /cut short/],
    ['a byte short', fileOf(backup.subarray(0, -1)), damaged, /cut short/],
    ['a flipped bit', fileOf(flipped(backup, inPicture)), damaged, /damaged or incomplete/],
    [
      'the database',
      await zipped(withPart(parts, 'shop.sqlite', flipped(database, 9000))),
      damaged,
      /database has been changed/,
    ],
    [
      'a picture',
      await zipped(withPart(parts, picture, Buffer.from('other'))),
      damaged,
      /picture .* has been changed/,
    ],
    ['no picture', await zipped(parts.filter(([name]) => name !== picture)), damaged, /lacks photos/],
    [
      'the manifest',
      await zipped(withPart(parts, 'manifest.json', edited)),
      damaged,
      /manifest has been changed/,
    ],
    ['rotten inside', await zipped(withDatabase(parts, rotten)), damaged, /database cannot be read/],
    [
      'an unlisted picture',
      await zipped(withManifest(parts, { pictures: [] }).filter(([name]) => name !== picture)),
      damaged,
      /not the one that its manifest describes/,
    ],
    [
      'a newer format',
      await zipped(withManifest(parts, { format: 2, database: null })),
      'newer',
      /newer Hanout/,
    ],
    [
      'newer data',
      await zipped(withManifest(parts, { schemaVersion: migrations.length + 1 })),
      'newer',
      /newer Hanout/,
    ],
  ])
})

test('a backup with paths, links, duplicates or a bomb in it is refused', async () => {
  const added = async (...part: Part) => fileOf(await zipOf([...parts, part]))
  // The zip library writes no such name, so a harmless one is overwritten.
  async function withPath(path: string) {
    const harmless = 'x'.repeat(path.length)
    const zip = await zipOf([...parts, [harmless, Buffer.from('escaped')]])
    return fileOf(Buffer.from(zip.toString('latin1').replaceAll(harmless, path), 'latin1'))
  }
  const note = parts[0]
  const damaged = 'damaged-file'

  await expectRefused([
    ['up', await withPath('../../../escaped'), damaged, /invalid relative path/],
    ['absolute', await withPath(join(root, 'escaped')), damaged, /absolute path|invalid characters/],
    ['a drive', await withPath('C:/escaped'), damaged, /absolute path/],
    ['backslashes', await withPath('..\\..\\..\\escaped'), damaged, /invalid characters/],
    ['a stranger', await added('backups.json', Buffer.from('{}')), damaged, /does not belong/],
    ['a link', await added('photos', Buffer.from(root), { mode: 0o120777 }), damaged, /is a link/],
    ['twice', await added(...note), damaged, /twice/],
    [
      'by the manifest',
      fileOf(await zipOf(withManifest(parts, { pictures: ['../escaped'] }))),
      damaged,
      /manifest cannot be read/,
    ],
    ['a bomb', fileOf(await zipOf(withDatabase(parts, Buffer.alloc(30e6)))), damaged, /too large/],
  ])
  expect(existsSync(join(root, 'escaped'))).toBe(false)
})

test('a restore killed at any step leaves the old shop or the new one, and loses neither', async () => {
  const outcomes: string[] = []
  for (let step = 1; ; step++) {
    const dataDir = copyOfLater()
    const command = ['out/main/cli.js', 'restore', backupFile, '--data', dataDir]
    const { status, signal } = spawnSync(
      process.execPath,
      ['-r', resolve('tests/support/kill-at-step.cjs'), ...command],
      {
        env: { ...process.env, KILL_AT_STEP: String(step) },
      },
    )
    if (status === 0) break
    expect(signal).toBe('SIGKILL')

    // Two at once, as when a service and a command start together.
    const [titles] = await Promise.all([titlesIn(dataDir), titlesIn(dataDir)])
    const setAside = join(dataDir, 'set-aside')
    const kept = existsSync(setAside)
      ? readdirSync(setAside).map((name) => titlesIn(join(setAside, name)))
      : []
    outcomes.push([titles, ...(await Promise.all(kept))].join(' | '))
    expect(existsSync(join(dataDir, 'restoring'))).toBe(false)
  }
  expect([...new Set(outcomes)]).toEqual(['Tagine, Teapot', 'Tagine | Tagine, Teapot'])
  expect(outcomes.length).toBeGreaterThan(10)
})

test('data that cannot be moved aside is put back', async () => {
  const dataDir = copyOfLater()
  // Something is already where the photos, which move last, should go.
  const obstruct = () => mkdirSync(join(dataDir, 'restoring/outgoing/photos/taken'), { recursive: true })
  await expect(restoreShop({ dataDir }, backupFile, obstruct)).rejects.toThrow(/rename/)
  expect(await titlesIn(dataDir)).toBe('Tagine, Teapot')
})

test('a shop from a newer Hanout is refused by every command, with its bytes untouched', async () => {
  const source = await openShop({ dataDir: copyOfLater() })
  onTestFinished(() => source.close())
  await source.database.write((tx) => tx.insertInto('schemaVersions').values({ version: 999 }).execute())
  // Copied while open, so that the newer version is only in the log, which an ordinary close would fold in.
  const dataDir = newPath()
  cpSync(source.dataDir, dataDir, { recursive: true })

  const before = hashesOf(dataDir)
  for (const command of [['serve', '--port', '0'], ['check'], ['backup', newPath()]]) {
    const { status, stderr } = hanout([...command, '--data', dataDir])
    expect([status, stderr]).toEqual([1, expect.stringMatching(/newer Hanout. Update Hanout/)])
  }
  expect(hashesOf(dataDir)).toEqual(before)
})
