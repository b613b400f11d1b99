import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sql } from 'kysely'
import { expect, onTestFinished, test, vi } from 'vitest'
import { requireSpace } from '@server/backups/disk-space'
import { backUpToFile } from '@server/backups/jobs'
import { restoreShop } from '@server/backups/restore'
import { checkShop } from '@server/check/check-shop'
import { lockFile } from '@server/platform/database/file-lock'
import { migrations } from '@server/platform/database/migrate'
import { storedVersionOf } from '@server/platform/database/snapshot'
import { shopFolder } from '@server/platform/shop-folder'
import { openShop } from '@server/shop'
import { partNamed, partsOf } from '../support/backup-files'
import { hanout, scratchFolder } from '../support/served-shop'
import { eventually, formOf, pictureOf, setClock, startShop } from './fixtures'

const eager = { backupTiming: { firstAfterMs: 0, lookEveryMs: 20, retryAfterMs: 0 } }
const dayMs = 86_400_000

function scratch() {
  const folder = scratchFolder()
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

async function whenIdle(admin) {
  await eventually(async () => (await admin.read('/backups')).progress).toBeNull()
  return admin.read('/backups')
}

async function backUpNow(admin) {
  await admin.must('POST', '/backups')
  return whenIdle(admin)
}

async function restoredFrom(file: string) {
  const dataDir = scratch()
  await restoreShop({ dataDir }, file)
  const shop = await openShop({ dataDir })
  onTestFinished(() => shop.close())
  return shop
}

const addPictured = async (admin, color: string) =>
  admin.create(
    '/products',
    formOf({ title: color, price: 10, quantity: 9999, imageCover: await pictureOf(color) }),
  )

test('a backup taken while orders and photos arrive is one whole moment of the shop', async () => {
  // One shopper orders for as long as the backup takes.
  vi.stubEnv('HANOUT_RATE_LIMIT', 'off')
  onTestFinished(() => void vi.unstubAllEnvs())
  const { admin, visitor, url } = await startShop()
  const product = await addPictured(admin, '#000000')
  const shopper = await visitor.signUp()
  const before = await shopper.buy(product)

  await admin.must('POST', '/backups')
  let rounds = 0
  while ((await admin.read('/backups')).progress !== null) {
    await Promise.all([shopper.buy(product), addPictured(admin, `#${100_000 + ++rounds * 999}`)])
  }
  expect(rounds, 'the shop went on selling').toBeGreaterThan(1)

  const { files, lastGoodAt, failure } = await admin.read('/backups')
  expect([files, failure]).toMatchObject([[{ kind: 'manual', createdAt: lastGoodAt }], null])
  const answer = await fetch(`${url}/api/v1/backups/files/${files[0].name}`, {
    headers: { authorization: `Bearer ${admin.token}` },
  })
  const file = join(scratch(), 'copy.hanout')
  writeFileSync(file, Buffer.from(await answer.arrayBuffer()))
  const restored = await restoredFrom(file)
  expect(await checkShop(restored)).toEqual([])
  expect(await restored.database.read.selectFrom('orders').select('id').execute()).toContainEqual({
    id: before._id,
  })

  for (const name of ['..%2Fshop.sqlite', '..%2Fbackups.json', 'other.hanout'])
    expect((await admin.get(`/backups/files/${name}`)).status).toBe(404)
})

test("each day gets one backup, whenever the shop runs, and only the shop's own old ones are removed", async () => {
  const start = Date.parse('2027-01-04T09:00:00Z')
  setClock(start)
  const { admin, dataDir } = await startShop(eager)
  const listed = async () =>
    (await admin.read('/backups')).files.map(({ kind, createdAt }) => `${createdAt.slice(5, 10)} ${kind}`)
  await eventually(listed).toEqual(['01-04 daily'])
  const { folder, files } = await whenIdle(admin)
  await admin.must('PUT', '/backups/plan', { keep: 2 })

  const [{ name }] = files
  const anotherShops = name.replace(/[0-9a-f]{8}\.hanout/, '00000000.hanout')
  const strangers = [
    'notes.txt',
    `${name}.zip`,
    `Copy of ${name}`,
    anotherShops,
    `${anotherShops}.0123abcd.part`,
  ]
  for (const stranger of [...strangers, `${name}.0123abcd.part`]) writeFileSync(join(folder, stranger), '')
  setClock(start + 1000)
  await backUpNow(admin)

  // Off for the night, and then for a week.
  setClock(start + dayMs)
  await eventually(listed).toEqual(['01-05 daily', '01-04 manual', '01-04 daily'])
  setClock(start + 8 * dayMs)
  await eventually(listed).toEqual(['01-12 daily', '01-05 daily', '01-04 manual'])
  const own = (await whenIdle(admin)).files.map((file) => file.name)
  expect(new Set(readdirSync(folder))).toEqual(new Set([...own, ...strangers]))
  expect(readdirSync(join(dataDir, 'cache'))).toEqual([])
})

test('the owner chooses the folder, and is warned when backups are old or fail', async () => {
  const { admin, dataDir, bugs } = await startShop()
  const drive = join(scratch(), 'clé USB')
  const choose = (folder) => admin.put('/backups/plan', { folder })
  mkdirSync(join(dataDir, 'photos'))
  expect((await choose('backups')).body.errors).toMatchObject([{ msg: 'Folder must be a full path' }])
  expect((await choose(drive)).body.details).toEqual({ problem: 'folder-missing' })
  expect((await choose(join(dataDir, 'photos'))).body.details).toEqual({ problem: 'folder-inside' })
  expect((await admin.put('/backups/plan', { keep: 0 })).status).toBe(400)
  mkdirSync(drive)
  expect((await choose(drive)).body.data).toMatchObject({
    folder: drive,
    isUsualFolder: false,
    isOverdue: false,
  })
  const [{ _id }] = await admin.read('/activity')
  expect(JSON.stringify(await admin.read(`/activity/${_id}`))).toContain('clé USB')

  const start = Date.now()
  setClock(start + 4 * dayMs)
  expect(await admin.read('/backups')).toMatchObject({ lastGoodAt: null, isOverdue: true })
  const { files, isOverdue } = await backUpNow(admin)
  expect([readdirSync(drive), isOverdue]).toEqual([[files[0].name], false])
  setClock(start + 6.9 * dayMs)
  expect((await admin.read('/backups')).isOverdue).toBe(false)
  setClock(start + 7.1 * dayMs)
  expect((await admin.read('/backups')).isOverdue).toBe(true)
  setClock(start + 3.5 * dayMs)
  expect((await admin.read('/backups')).isOverdue, 'a file from the future counts for nothing').toBe(true)

  renameSync(drive, `${drive} unplugged`)
  expect((await backUpNow(admin)).failure).toMatchObject({ problem: 'folder-missing' })
  expect(bugs.splice(0)).toMatchObject([['The backup failed', {}]])
  renameSync(`${drive} unplugged`, drive)
  expect(await backUpNow(admin)).toMatchObject({ failure: null, isOverdue: false })

  // It waits its turn behind another process's backup, and can be cancelled there.
  const unlock = await lockFile(shopFolder(dataDir).backupLock, 'exclusive', () => {})
  onTestFinished(unlock)
  expect((await admin.create('/backups', undefined)).progress).toBe(0)
  expect((await admin.must('DELETE', '/backups/running')).data).toMatchObject({
    progress: null,
    failure: null,
  })
  expect(readdirSync(drive)).toHaveLength(2)
})

test('a lost photo does not stop a backup, but a damaged database does, and the earlier file stays', async () => {
  const { admin, shop, dataDir, storedPhotos } = await startShop()
  await addPictured(admin, 'red')
  const [lost] = storedPhotos()
  await addPictured(admin, 'blue')
  writeFileSync(join(dataDir, 'photos', String(lost)), 'rot')
  const folder = scratch()
  const file = join(folder, 'shop.hanout')
  const backUp = (to = file) => hanout(['backup', to, '--data', dataDir])

  expect(backUp()).toMatchObject({ status: 0, stderr: expect.stringMatching(/lost or damaged: 1/) })
  const good = readFileSync(file)
  const manifest = JSON.parse(partNamed(await partsOf(good), 'manifest.json').toString())
  expect([manifest.pictures.length, manifest.missingPictures]).toEqual([1, [String(lost).slice(3)]])
  expect(await checkShop(await restoredFrom(file))).toMatchObject([
    { message: expect.stringMatching(/is missing/) },
  ])

  expect(backUp(join(dataDir, 'shop.sqlite')).stderr).toMatch(/belongs to the shop's own files/)
  await expect(backUpToFile({ dataDir }, join(folder, 'no/such.hanout'), () => {})).rejects.toThrow(
    'There is no folder',
  )
  await expect(requireSpace(folder, 1e18)).rejects.toThrow(/MB free, and this needs at least/)
  const stopHalfway = (fraction: number) => {
    if (fraction > 0.5) throw new Error('Stopped')
  }
  await expect(backUpToFile({ dataDir }, file, stopHalfway)).rejects.toThrow('Stopped')

  // One wrong letter in an index, which copying the database does not notice.
  await sql`pragma wal_checkpoint(truncate)`.execute(shop.database.read)
  const page = sql<{ pgoffset: number }>`select pgoffset from dbstat where name = 'products_by_titleKey'`
  const [{ pgoffset }] = (await page.execute(shop.database.read)).rows
  const bytes = readFileSync(shopFolder(dataDir).database)
  bytes.write('c', bytes.indexOf('blue', pgoffset))
  writeFileSync(shopFolder(dataDir).database, bytes, { flag: 'r+' })
  expect(backUp()).toMatchObject({ status: 1, stderr: expect.stringMatching(/The database is damaged/) })
  expect([readdirSync(folder), readFileSync(file).equals(good)]).toEqual([['shop.hanout'], true])
})

test('a shop is backed up before each migration, and is not migrated without a backup', async () => {
  const { admin, dataDir: original } = await startShop()
  await admin.addProduct()
  const drive = scratch()
  await admin.must('PUT', '/backups/plan', { folder: drive })
  const dataDir = scratch()
  cpSync(original, dataDir, { recursive: true })
  const { database, backups } = shopFolder(dataDir)
  const released = migrations.length
  onTestFinished(() => void migrations.splice(released))
  async function update() {
    migrations.push((tx) => sql`update products set title = title || '!'`.execute(tx).then(() => {}))
    await (await openShop({ dataDir })).close()
  }

  await update()
  await (await openShop({ dataDir })).close()
  expect(readdirSync(drive)).toEqual([expect.stringContaining('-before-update-')])
  const older = scratch()
  await restoreShop({ dataDir: older }, join(drive, readdirSync(drive)[0]))
  expect(storedVersionOf(shopFolder(older).database)).toBe(released)

  rmSync(drive, { recursive: true })
  await update()
  expect(readdirSync(backups), 'the usual folder stands in').toHaveLength(1)

  rmSync(backups, { recursive: true })
  writeFileSync(backups, 'not a folder')
  await expect(update()).rejects.toThrow('left as it was because no backup could be made')
  expect(storedVersionOf(database)).toBe(released + 2)
})
