/** What is particular to PostgreSQL. The rest of the suite runs on it as well. */
import { randomBytes } from 'node:crypto'
import { readdirSync, rmSync } from 'node:fs'
import { inspect } from 'node:util'
import { sql } from 'kysely'
import { expect, onTestFinished, test } from 'vitest'
import { checkShop } from '@server/check/check-shop'
import { namesByAddress, rememberSource } from '@server/import/pictures/sources'
import { openPostgres } from '@server/platform/database/postgres/open'
import { withSavepoint } from '@server/platform/database/savepoint'
import { insertSet, readSet } from '@server/platform/database/sets'
import { Client, password } from '../support/client'
import { importFile } from '../support/import-steps'
import { startRelay } from '../support/relay'
import { adminEmail, hanout, newShopFolder, scratchFolder } from '../support/served-shop'
import { startServer } from '../support/server-process'
import { databaseUrlOf, dropDatabaseOf, psql } from '../support/test-database'
import { eventually, startShop } from './fixtures'

/** `from` is what follows `template` in `create database`. */
function newDatabase(from?: string) {
  const dataDir = scratchFolder()
  onTestFinished(() => {
    dropDatabaseOf(dataDir)
    rmSync(dataDir, { recursive: true, force: true })
  })
  return { dataDir, url: databaseUrlOf(dataDir, from) }
}

async function open(url: string) {
  const database = await openPostgres(url)
  onTestFinished(() => database.close())
  return database
}

const set = (db, key) => db.insertInto('settings').values({ key, value: '1' }).execute()
const keys = async (db) =>
  (await db.selectFrom('settings').select('key').orderBy('key').execute()).map(({ key }) => key)

test('processes that start together migrate once, and then write one at a time', async () => {
  const { url } = newDatabase('template0')
  // Under this default, a transaction would read the shop as it was before it waited for the lock.
  psql(
    `alter database ${new URL(url).pathname.slice(1)} set default_transaction_isolation = 'repeatable read'`,
  )
  const databases = await Promise.all([open(url), open(url), open(url)])
  expect(psql('select version from "schemaVersions"', url)).toBe('1')

  const addNext = (database) => database.write(async (tx) => set(tx, `key ${(await keys(tx)).length}`))
  await Promise.all(databases.flatMap((database) => [addNext(database), addNext(database)]))
  expect(await keys(databases[0].read)).toEqual(['key 0', 'key 1', 'key 2', 'key 3', 'key 4', 'key 5'])
})

test('a write whose statement failed is never answered as saved, unless a savepoint took the failure back', async () => {
  const database = await open(newDatabase().url)
  const careless = database.write(async (tx) => {
    await set(tx, 'lost')
    await set(tx, 'lost').catch(() => {})
  })
  await expect(careless).rejects.toThrow('duplicate key')
  await database.write(async (tx) => {
    await set(tx, 'kept')
    await withSavepoint(tx, () => set(tx, 'kept')).catch(() => {})
    await set(tx, 'later')
  })
  expect(await keys(database.read)).toEqual(['kept', 'later'])
})

test('text with NUL comes back whole and in order, one row at a time or in sets', async () => {
  const database = await open(newDatabase().url)
  const texts = ['a', 'a\0', 'a\0b', 'a\u0001', 'a\u0001\u0001', 'a\u0002']
  await database.write(async (tx) => {
    for (const text of texts.slice(0, 2)) await set(tx, text)
    await insertSet(
      tx,
      'settings',
      texts.slice(2).map((key) => ({ key, value: '1' })),
    )
  })
  expect(await keys(database.read)).toEqual(texts)
  expect(await readSet(database.read, 'settings', ['key'], { key: 'key', values: ['a\0b'] })).toEqual([
    { key: 'a\0b' },
  ])
})

test("commits are synced whatever the server's default, and a long picture address is remembered", async () => {
  const { url } = newDatabase()
  psql(`alter database ${new URL(url).pathname.slice(1)} set synchronous_commit = off`)
  const database = await open(url)
  const address = `https://photos.example/${randomBytes(3000).toString('hex')}`
  await database.write(async (tx) => {
    expect((await sql`show synchronous_commit`.execute(tx)).rows).toEqual([{ synchronous_commit: 'on' }])
    await tx.insertInto('pictures').values({ name: 'a.jpg', uploadedAt: '' }).execute()
    await rememberSource(tx, address, 'a.jpg')
    await rememberSource(tx, address, 'a.jpg')
  })
  expect([...(await namesByAddress(database.read, [address]))]).toEqual([[address, 'a.jpg']])
})

test("text, numbers, search and order are SQLite's, in a database of another language too", async () => {
  const { dataDir } = newDatabase(`template0 locale_provider icu icu_locale 'fr'`)
  const shops = [await startShop({ services: { databaseUrl: undefined } }), await startShop({ dataDir })]
  const titles = [
    'a-c',
    'ab c',
    'a_b',
    'A\\b 5%',
    'Zèbre «hp»',
    'عطر،ورد',
    'x😀hp',
    '中文 чай',
    'sos\u0001\u0002',
    'écran',
  ]
  const keywords = [
    'hp',
    'ور',
    'رد',
    'a_b',
    '\\',
    '\\b',
    '%',
    '5',
    '中',
    '文',
    'ча',
    'ай',
    'c',
    'a c',
    'ecr',
    '😀',
    '«hp',
    'a\0b',
  ]

  async function observe({ admin }) {
    const description = 'Before \u0001\u0001 and \u0001\u0002 after, all kept'
    const products = []
    for (const title of titles)
      products.push(await admin.addProduct({ title, description, price: 200_000, quantity: 500 }))
    await importFile(admin, `title,price,description\nImported,10,"${description} \0"`)
    for (const phone of ['0611111111', '0622222222']) {
      const shopper = await new Client(admin.url).signUp({ phone })
      const cart = await shopper.addToCart(products[0], 200)
      const shippingAddress = { details: '12 rue des Orangers', phone, city: 'Rabat' }
      const order = await shopper.create(`/orders/${cart._id}`, { shippingAddress })
      if (phone === '0611111111') await admin.must('PUT', `/orders/${order._id}/deliver`)
    }

    const listed = async (path: string, field: string) => (await admin.read(path)).map((row) => row[field])
    const found = []
    for (const keyword of keywords)
      found.push([keyword, await listed(`/products?${new URLSearchParams({ keyword })}`, 'title')])
    return {
      found,
      byTitle: await listed('/products?sort=title', 'title'),
      descriptions: await listed('/products', 'description'),
      aboveAFraction: await listed('/products?quantity[gt]=100.5&quantity[lt]=9999999999999', 'title'),
      withNul: await listed('/products?barcode=a%00b', 'title'),
      totals: await listed('/orders', 'totalOrderPrice'),
      byRate: [
        await listed('/customers?sort=refusalRate', 'phone'),
        await listed('/customers?sort=-refusalRate', 'phone'),
      ],
    }
  }

  const [onSqlite, onPostgres] = await Promise.all(shops.map(observe))
  expect(onPostgres).toEqual(onSqlite)
  expect(onPostgres.totals[0] * 100).toBeGreaterThan(2 ** 31)
  expect(onPostgres.descriptions.at(-1)).toContain('\u0001\u0001 and \u0001\u0002')
  expect(onPostgres.byRate[0]).toEqual(['0622222222', '0611111111'])
  expect(readdirSync(dataDir)).not.toContain('shop.sqlite')
})

test('without its database the shop answers 503, keeps its password to itself, and recovers', async () => {
  const dataDir = newShopFolder()
  const relay = await startRelay(databaseUrlOf(dataDir))
  const url = new URL(relay.url)
  url.password ||= 'sesame%2Fouvre-toi'
  const server = await startServer(dataDir, [], { HANOUT_DATABASE_URL: url.href })
  onTestFinished(async () => {
    await server.end()
    dropDatabaseOf(dataDir)
    rmSync(dataDir, { recursive: true })
  })
  const admin = await new Client(server.url).signIn(adminEmail)
  await admin.addProduct({ title: 'Before' })

  // The connection is lost in the middle of a write, which waits for the lock.
  const other = await open(databaseUrlOf(dataDir))
  const waiters = `select count(*) from pg_locks join pg_database on oid = database
    where datname = current_database() and locktype = 'advisory' and not granted`
  const cutWrite = await other.write(async () => {
    const answer = admin.post('/products', { title: 'Cut', price: 10, quantity: 1 })
    await eventually(() => psql(waiters, databaseUrlOf(dataDir))).toBe('1')
    relay.cut()
    return answer
  })
  const answers = [
    cutWrite,
    await admin.get('/products'),
    await admin.post('/auth/login', { email: adminEmail, password }),
  ]
  for (const { status, body } of answers) expect([status, body.code]).toEqual([503, 'database-unreachable'])

  relay.mend()
  await importFile(admin, 'title,price\nAfter,10')
  expect((await admin.read('/products')).map(({ title }) => title)).toEqual(['After', 'Before'])
  const report = await admin.read('/diagnostics')
  expect(report.facts.Database).toMatch(/^PostgreSQL [\d.]+, format 1, \d+ MB$/)
  expect(server.log()).toContain('The database cannot be reached')
  const told = JSON.stringify([answers, report, server.log()])
  for (const spelling of [url.password, decodeURIComponent(url.password)])
    expect(told).not.toContain(spelling)
})

test('a wrong address or database is one line, without the password', () => {
  const { dataDir, url } = newDatabase(`template0 encoding 'LATIN1' locale 'C'`)
  const { host, username, password: given } = new URL(url)
  const secret = given || 'sesame'
  const failures = [
    [url, /encoding is LATIN1\. Create one with UTF8/],
    [
      `postgres://${username}:${secret}@${host}/hanout_test_absent`,
      /database "hanout_test_absent" does not exist/,
    ],
    [`postgres://${host}/${secret}@${host}/shop`, /HANOUT_DATABASE_URL is written like/],
    [`postgres://${username}:${secret}%@${host}/shop`, /HANOUT_DATABASE_URL is written like/],
    [`mysql://${username}:${secret}@${host}/shop`, /HANOUT_DATABASE_URL is written like/],
  ]
  for (const [address, cause] of failures) {
    const { status, stderr } = hanout(['staff', 'list', '--data', dataDir], '', {
      HANOUT_DATABASE_URL: address,
    })
    expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(cause)]])
    expect(stderr).not.toContain(`${secret}@`)
  }
})

test('check finds a trigger that is switched off, and a row stays out of the error that it causes', async () => {
  const { shop } = await startShop()
  const failure = await shop.database
    .write((tx) => tx.updateTable('users').set({ name: null }).execute())
    .catch((error) => error)
  expect(inspect(failure)).toContain('not-null')
  expect(inspect(failure)).not.toContain(adminEmail)

  psql('alter table orders disable trigger user', shop.place.databaseUrl)
  expect(await checkShop(shop)).toEqual([
    { rule: 'database', message: 'A trigger of orders is switched off' },
  ])
})
