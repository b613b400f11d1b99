/** Backups carry a shop from SQLite and a folder to PostgreSQL and S3, and back. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { DatabaseSync } from '@photostructure/sqlite'
import { sql } from 'kysely'
import { expect, onTestFinished, test } from 'vitest'
import { backUpToFile } from '@server/backups/jobs'
import { restoreShop } from '@server/backups/restore'
import { checkShop } from '@server/check/check-shop'
import { fillDemo } from '@server/demo/fill-demo'
import { migrations } from '@server/platform/database/migrate'
import { saveSettings } from '@server/settings/settings'
import { runChange } from '@server/activity/change'
import { serveShop } from '@server/serve'
import { openShop } from '@server/shop'
import { setClock } from '../api/fixtures'
import { partNamed, partsOf, withDatabase, zipOf } from '../support/backup-files'
import { Client } from '../support/client'
import { adminEmail } from '../support/served-shop'
import { ownCluster, query } from './cluster'

const stored = resolve('tests/formats/version-1')

/** Writes a backup's database out, and opens it. */
async function databaseOf(backup: string) {
  const parts = await partsOf(readFileSync(backup))
  const file = `${backup}.sqlite`
  writeFileSync(file, partNamed(parts, 'shop.sqlite'))
  return { parts, file, sqlite: new DatabaseSync(file) }
}

/** The schema, every row of every table but the search indexes, and the names of the photos. */
async function contentOf(backup: string) {
  const { parts, sqlite } = await databaseOf(backup)
  const column = (source: string) =>
    sqlite
      .prepare(source)
      .all()
      .map((row) => Object.values(row)[0])
  const tables = column(`select name from pragma_table_list where type = 'table' and name not like 'sqlite%'`)
  const rowsOf = (table) =>
    sqlite
      .prepare(`select * from "${table}"`)
      .all()
      .map((row) => JSON.stringify(row))
  const content = {
    schema: column('select sql from sqlite_schema where sql is not null order by name'),
    rows: Object.fromEntries(tables.map((table) => [table, rowsOf(table).sort()])),
    photos: parts.map(([name]) => name).filter((name) => name.startsWith('photos/')),
    found: column(`select count(*) from products_trigrams('"ine"')`),
  }
  sqlite.close()
  return content
}

test('a shop goes to PostgreSQL and S3 and comes back with every row and photo', async () => {
  const cluster = await ownCluster()
  const folder = cluster.newFolder()
  const [out, back] = [join(folder, 'out.hanout'), join(folder, 'back.hanout')]
  const home = await openShop({ dataDir: cluster.newFolder() })
  await fillDemo(home, { products: 12, orders: 450 })
  const title = 'Control \u0001, slash \\u0000, "quotes", 🫖 and برّاد'
  await home.database.write((tx) => tx.updateTable('products').set({ title }).where('seq', '=', 1).execute())
  await home.close()
  await backUpToFile(home.place, out, () => {})

  expect(await cluster.hanout(['backup', back])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('There is no shop'),
  })
  const restored = await cluster.hanout(['restore', out])
  expect(restored).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('orders: 450') })
  expect(restored.stdout).not.toContain('kept in')
  const moved = await cluster.open()
  expect(await checkShop(moved)).toEqual([])
  const titles = await moved.database.read.selectFrom('products').select('title').execute()
  expect(titles).toContainEqual({ title })

  expect(await cluster.hanout(['backup', back])).toMatchObject({ code: 0, stderr: '' })
  const original = await contentOf(out)
  expect([original.photos.length, original.found[0], original.rows.customers.length]).not.toContain(0)
  expect(await contentOf(back)).toEqual(original)

  const dataDir = cluster.newFolder()
  await restoreShop({ dataDir }, back)
  const returned = await openShop({ dataDir })
  cluster.atEnd(() => returned.close())
  expect(await checkShop(returned)).toEqual([])
})

test('a moved shop answers as it did, goes on with its numbers, and cannot be restored over while served', async () => {
  const cluster = await ownCluster()
  const { createdAt, publicUrl, priceChange, answers } = JSON.parse(readFileSync(`${stored}.json`, 'utf8'))
  setClock(createdAt)
  // Without S3, whose signatures need the true time.
  const place = { ...cluster.newPlace(), s3: undefined }
  await restoreShop(place, `${stored}.hanout`)
  const shop = await openShop(place)
  const server = await serveShop(shop, { port: 0, host: '127.0.0.1', log: console, publicUrl })
  cluster.atEnd(() => server.close().then(() => shop.close()))
  const visitor = new Client(server.url)

  for (const [email, expected] of Object.entries<object>(answers)) {
    const client = await visitor.signIn(email)
    for (const [path, data] of Object.entries(expected))
      expect(await client.read(path), path).toMatchObject(data)
  }
  const admin = await visitor.signIn(adminEmail)
  await admin.must('POST', `/activity/${priceChange}/undo`, {})
  const [tagine] = await admin.read('/products?keyword=0042')
  const order = await (await visitor.signUp()).buy(tagine)
  const invoice = await admin.create(`/orders/${order._id}/invoice`, {})
  expect([tagine.price, order.number, invoice.number]).toEqual([149.9, 1004, 2])
  expect((await admin.read('/customers'))[0].orderCount).toBe(4)

  await expect(restoreShop(place, `${stored}.hanout`)).rejects.toThrow('Stop all its servers')
  expect(await checkShop(shop)).toEqual([])
})

test('a restore sets aside what the database held, and one that fails changes nothing', async () => {
  const cluster = await ownCluster()
  const { databaseUrl } = cluster
  const folder = cluster.newFolder()
  await query(databaseUrl, `create table visits (page text); insert into visits values ('/')`)
  await restoreShop(cluster.newPlace(), `${stored}.hanout`)
  const shop = await openShop(cluster.newPlace())
  await shop.database.write((tx) =>
    runChange(tx, { action: 'shop.update', actor: null }, (change) =>
      saveSettings(change, { name: 'Newer' }),
    ),
  )
  await shop.close()
  const before = join(folder, 'before.hanout')
  await backUpToFile(cluster.newPlace(), before, () => {})

  // Sound to SQLite, so that it fails as late as can be: at the foreign keys, after every row is in.
  const { parts, file, sqlite } = await databaseOf(before)
  sqlite.exec(`pragma foreign_keys = off; delete from users`)
  sqlite.close()
  const broken = join(folder, 'broken.hanout')
  writeFileSync(broken, await zipOf(withDatabase(parts, readFileSync(file))))
  await expect(restoreShop(cluster.newPlace(), broken)).rejects.toThrow(/foreign key/)
  const asides = () => query(databaseUrl, `select nspname from pg_namespace where nspname like 'set_aside%'`)
  expect(await asides()).toEqual([])

  const { stdout } = await cluster.hanout(['restore', `${stored}.hanout`])
  const [{ nspname }] = await asides()
  expect(stdout).toContain(`kept in the database's schema ${nspname}`)
  expect(await query(databaseUrl, `select from settings where value like '%Newer%'`)).toEqual([])
  expect(await query(databaseUrl, 'select * from visits')).toEqual([{ page: '/' }])
  expect(await cluster.problems()).toEqual([])

  const aside = join(folder, 'aside.hanout')
  const asideUrl = `${databaseUrl}?options=-csearch_path%3D${nspname}`
  expect(await cluster.hanout(['backup', aside], { HANOUT_DATABASE_URL: asideUrl })).toMatchObject({
    code: 0,
  })
  expect(await contentOf(aside)).toEqual(await contentOf(before))
})

test('a shop on PostgreSQL is backed up, in its own format, before a migration', async () => {
  const cluster = await ownCluster()
  await restoreShop(cluster.newPlace(), `${stored}.hanout`)
  await cluster.problems()
  const version = migrations.length
  migrations.push((tx) => sql`create table later (id text)`.execute(tx))
  onTestFinished(() => void migrations.pop())

  const { dataDir, database } = await cluster.open()
  await sql`select * from later`.execute(database.read)
  const [name] = readdirSync(join(dataDir, 'backups'))
  expect(name).toContain('before-update')
  const { rows, photos } = await contentOf(join(dataDir, 'backups', name))
  expect([rows.schemaVersions.length, rows.later, rows.orders.length, photos.length]).toEqual([
    version,
    undefined,
    3,
    2,
  ])
})
