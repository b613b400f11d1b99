import { copyFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { sql } from 'kysely'
import { expect, onTestFinished, test } from 'vitest'
import { openSqlite } from './sqlite/open'

function scratchFile() {
  const folder = mkdtempSync(join(tmpdir(), 'hanout-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return join(folder, 'shop.sqlite')
}

async function open(file = scratchFile()) {
  const database = await openSqlite(file)
  onTestFinished(() => database.close())
  return database
}

const set = (db, key) => db.insertInto('settings').values({ key, value: '1' }).execute()
const keys = async (db) =>
  (await db.selectFrom('settings').select('key').orderBy('key').execute()).map(({ key }) => key)

function signal() {
  let fire
  const fired = new Promise((resolve) => (fire = resolve))
  return { fire, fired }
}

test('a failed write stores nothing, and the next one goes ahead', async () => {
  const database = await open()
  const failed = database.write(async (tx) => {
    await set(tx, 'lost')
    throw new Error('No')
  })
  const next = database.write((tx) => set(tx, 'kept'))
  await expect(failed).rejects.toThrow('No')
  await next
  expect(await keys(database.read)).toEqual(['kept'])
})

test('writes that wait together keep their order, and none is answered before all are committed', async () => {
  const database = await open()
  const seenAfterFirst = database.write((tx) => set(tx, 'a')).then(() => keys(database.read))
  const clash = database.write(async (tx) => {
    await set(tx, 'lost')
    await set(tx, 'a')
  })
  const second = database.write((tx) => set(tx, 'b'))
  const seenInTurn = database.staged(async () => {}, keys)
  const last = database.write((tx) => set(tx, 'c'))

  await expect(clash).rejects.toThrow('UNIQUE')
  await Promise.all([second, last])
  expect([await seenAfterFirst, await seenInTurn]).toEqual([
    ['a', 'b'],
    ['a', 'b'],
  ])
})

test('when a shared transaction is lost, as on a full disk, each of its writes fails', async () => {
  const database = await open()
  const outcomes = await Promise.allSettled([
    database.write((tx) => set(tx, 'a')),
    database.write((tx) => sql`insert or rollback into settings values ('a', '2')`.execute(tx)),
    database.write((tx) => set(tx, 'b')),
  ])
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected'])
  await database.write((tx) => set(tx, 'kept'))
  expect(await keys(database.read)).toEqual(['kept'])
})

test('the outer handles throw inside a transaction, instead of hanging', async () => {
  const database = await open()
  await expect(database.write(() => keys(database.read))).rejects.toThrow("transaction's own handle")
  await expect(database.write(() => database.write(keys))).rejects.toThrow("transaction's own handle")
})

test("another program's lock holds up writes, but neither reads nor the thread", async () => {
  const file = scratchFile()
  const [holder, waiter] = [await open(file), await open(file)]
  const [locked, released] = [signal(), signal()]
  const holding = holder.write(async (tx) => {
    await set(tx, 'first')
    locked.fire()
    await released.fired
  })
  await locked.fired

  const waiting = waiter.write(keys)
  expect(await keys(waiter.read)).toEqual([])
  released.fire()
  await holding
  expect(await waiting).toEqual(['first'])
})

test('once closed, the one file holds everything', async () => {
  const [file, copy] = [scratchFile(), scratchFile()]
  const database = await openSqlite(file)
  await database.write((tx) => set(tx, 'kept'))
  await database.close()
  copyFileSync(file, copy)
  expect(await keys((await open(copy)).read)).toEqual(['kept'])
})

test('a shop from a newer Hanout is refused', async () => {
  const file = scratchFile()
  await (await open(file)).write((tx) => tx.insertInto('schemaVersions').values({ version: 999 }).execute())
  await expect(openSqlite(file)).rejects.toThrow('newer Hanout')
})
