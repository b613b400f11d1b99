import { spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { chmodSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { sql } from 'kysely'
import sharp from 'sharp'
import { describe, expect, onTestFinished, test } from 'vitest'
import { checkShop } from '@server/check/check-shop'
import { openShop } from '@server/shop'
import { version } from '../../package.json'
import { Client } from '../support/client'
import { limitFileSize, unprivileged } from '../support/disk-faults'
import { importFile } from '../support/import-steps'
import { adminEmail, newShopFolder, hanout, scratchFolder, serve } from '../support/served-shop'
import { startServer } from '../support/server-process'
import { eventually, formOf, pictureOf, startShop } from './fixtures'

const isLinux = process.platform === 'linux'
const cli = resolve('out/main/cli.js')

function shopFolder() {
  const dataDir = newShopFolder()
  onTestFinished(() => rmSync(dataDir, { recursive: true, force: true }))
  return dataDir
}

async function served(dataDir: string, under?: string[]) {
  const server = await startServer(dataDir, under)
  onTestFinished(() => server.end().then(() => {}))
  const visitor = new Client(server.url)
  return { ...server, visitor, admin: await visitor.signIn(adminEmail) }
}

function hanoutUnder(under: string[], args: string[]) {
  const [program, ...rest] = [...under, process.execPath, cli, ...args]
  return spawnSync(program, rest, { encoding: 'utf8', timeout: 50_000 })
}

const refusalOf = ({ status, body }) => [status, body.code]
const expectOneLine = ({ status, stderr }, words: RegExp) =>
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(words)]])

const productFile = (rows: number) =>
  ['SKU,Title,Price', ...Array.from({ length: rows }, (_, row) => `S-${row},Item ${row},10`)].join('\n')

async function heavyPicture() {
  const noise = sharp(randomBytes(1200 * 1200 * 3), { raw: { width: 1200, height: 1200, channels: 3 } })
  return new File([await noise.jpeg().toBuffer()], 'noise.jpg')
}

async function expectWhole(dataDir: string) {
  const shop = await openShop({ dataDir })
  expect(await checkShop(shop).finally(() => shop.close())).toEqual([])
}

describe('syncing', () => {
  test('each commit is set to be synced', async () => {
    const { shop } = await startShop()
    const settings = sql`select * from pragma_journal_mode, pragma_synchronous, pragma_fullfsync`
    const { rows } = await shop.database.write((tx) => settings.execute(tx))
    expect(rows).toEqual([{ journal_mode: 'wal', synchronous: 2, fullfsync: 1 }])
  })

  const canTrace = isLinux && spawnSync('strace', ['-o', '/dev/null', 'true']).status === 0

  test.runIf(canTrace)(
    'a picture, its folders and the commit are synced in turn, before the answer',
    async () => {
      const dataDir = shopFolder()
      const trace = join(dataDir, 'trace')
      const calls = 'trace=fsync,fdatasync,?rename,renameat,renameat2,writev'
      // With -D the server stays our own child, and the tracer ends with it.
      const server = await served(dataDir, [
        'strace',
        '-D',
        '-f',
        '--seccomp-bpf',
        '-y',
        '-e',
        calls,
        '-o',
        trace,
      ])
      const imageCover = await pictureOf('teal')
      await server.admin.create('/products', formOf({ title: 'Tagine', price: '10', imageCover }))
      for (let count = 0; count < 3; count++) await server.admin.addProduct()
      await server.end()

      const steps = {
        picture: /sync\(.*\.part>/,
        rename: /rename.*\.part/,
        folder: /sync\(.*\/photos\/\w\w>/,
        photos: /sync\(.*\/photos>/,
        shop: /sync\(.*\/hanout-test-\w+>/,
        commit: /sync\(.*shop\.sqlite-wal>/,
        answer: /HTTP\/1.1 20/,
      }
      const seen = readFileSync(trace, 'utf8')
        .split('\n')
        .flatMap((line) => Object.keys(steps).filter((step) => steps[step].test(line)))
      expect(seen.slice(seen.indexOf('picture')).join(' ')).toMatch(
        /^picture rename folder photos shop( (commit )+answer){4}$/,
      )
    },
  )
})

describe('a full disk', () => {
  test.runIf(isLinux)('refuses writes whole, goes on reading, and recovers without a restart', async () => {
    const dataDir = shopFolder()
    const { admin, visitor, pid, log, end } = await served(dataDir)
    const product = await admin.addProduct()
    const shopper = await visitor.signUp()
    const cart = await shopper.addToCart(product)
    const image = await heavyPicture()
    const file = productFile(2000)

    // Room for the first pages of a commit, and not for the rest.
    limitFileSize(pid, statSync(join(dataDir, 'shop.sqlite-wal')).size + 10_000)
    const refused = await shopper.checkOut(cart)
    expect([refused.status, refused.body]).toEqual([
      507,
      { status: 'fail', code: 'disk-full', message: expect.stringMatching(/is safe\. Free some space/) },
    ])
    expect(await importFile(admin, file)).toMatchObject({ stopped: { code: 'disk-full' } })
    limitFileSize(pid, 100)
    expect(refusalOf(await admin.post('/pictures', formOf({ image })))).toEqual([507, 'disk-full'])
    expect(refusalOf(await admin.get('/products/export?format=xlsx'))).toEqual([507, 'disk-full'])
    expect(await admin.read('/products')).toMatchObject([{ quantity: 10 }])
    expect(await admin.read('/orders')).toEqual([])
    expect(readdirSync(dataDir, { recursive: true }).filter((name) => /\.(jpg|part)$/.test(name))).toEqual([])
    expect(log()).toContain('The disk is full')

    limitFileSize(pid, 'unlimited')
    expect((await shopper.checkOut(cart)).body.data.number).toBe(1001)
    await admin.create('/pictures', formOf({ image }))
    expect(await importFile(admin, file)).toMatchObject({ counts: [2000, 0, 0], outcome: {} })

    // Stopping while it is full again loses nothing either.
    limitFileSize(pid, 100)
    expect(await end('SIGTERM')).toBe(0)
    await expectWhole(dataDir)
    expect((await (await served(dataDir)).admin.must('GET', '/products')).total).toBe(2001)
  })

  test.runIf(isLinux)('stops a backup or a restore, and keeps the shop and the last good file', async () => {
    const dataDir = shopFolder()
    const { admin, pid, end } = await served(dataDir)
    for (let count = 0; count < 3; count++)
      await admin.create(
        '/products',
        formOf({ title: 'Noise', price: '10', imageCover: await heavyPicture() }),
      )
    async function backUp() {
      await admin.must('POST', '/backups')
      await eventually(async () => (await admin.read('/backups')).progress).toBeNull()
      return admin.read('/backups')
    }
    const { files, folder } = await backUp()
    const good = join(folder, files[0].name)
    const bytes = readFileSync(good)

    // No room for the copy of the database, and then none for the end of the file.
    for (const room of [50_000, bytes.length - 10_000]) {
      limitFileSize(pid, room)
      expect(await backUp()).toMatchObject({ files, failure: { problem: 'no-space' } })
      expect([readdirSync(folder), readdirSync(join(dataDir, 'cache'))]).toEqual([
        [files[0].name],
        expect.not.arrayContaining(['snapshot']),
      ])
    }
    expect(readFileSync(good).equals(bytes)).toBe(true)
    limitFileSize(pid, 'unlimited')
    await admin.addProduct()
    await end('SIGTERM')

    const restoring = ['restore', good, '--data', dataDir]
    expectOneLine(hanoutUnder(['prlimit', '--fsize=50000'], restoring), /The disk is full/)
    expect((await (await served(dataDir)).admin.must('GET', '/products')).total).toBe(4)
  })

  test.runIf(isLinux)('is one line on the command line', () => {
    const dataDir = shopFolder()
    const file = join(dataDir, 'products.csv')
    writeFileSync(file, productFile(2000))
    const importing = ['import', file, '--data', dataDir]
    const full = /The disk is full\. What was saved before is safe\. Free some space/
    expectOneLine(hanoutUnder(['prlimit', '--fsize=100'], ['serve', '--data', dataDir, '--port', '0']), full)
    expectOneLine(hanoutUnder(['prlimit', '--fsize=100000'], importing), full)
    expect(JSON.parse(hanout([...importing, '--json']).stdout)).toMatchObject({ created: 2000 })
  })

  test('never leaves half a change, even where the work goes on after an error', async () => {
    const { shop } = await startShop()
    const store = (tx, key: string, value = '') =>
      tx.insertInto('secrets').values({ name: key, value }).execute()
    // SQLite answers this limit as it does a full disk, and rolls the transaction back by itself.
    await shop.database.write((tx) => sql`pragma max_page_count = 1`.execute(tx))
    const writing = shop.database.write(async (tx) => {
      await store(tx, 'first')
      await store(tx, 'large', 'x'.repeat(1_000_000)).catch(() => {})
      await store(tx, 'last')
    })
    await expect(writing).rejects.toThrow('disk is full')
    await shop.database.write((tx) => store(tx, 'next'))
    expect(await shop.database.read.selectFrom('secrets').select('name').execute()).toEqual([
      { name: 'next' },
    ])
  })
})

test.runIf(isLinux)('a read-only folder is named, and works again once it may be written', async () => {
  const dataDir = shopFolder()
  const serving = ['serve', '--data', dataDir, '--port', '0']
  for (const path of [dataDir, join(dataDir, 'shop.sqlite')]) {
    chmodSync(path, 0o500)
    const failure = hanoutUnder(unprivileged, serving)
    chmodSync(path, 0o700)
    expectOneLine(failure, /is read-only\. Let the account that runs Hanout read and write it/)
    expect(failure.stderr).toContain(`'${path}'`)
  }

  const { admin } = await served(dataDir, unprivileged)
  const upload = async () => admin.post('/pictures', formOf({ image: await pictureOf('teal') }))
  chmodSync(dataDir, 0o500)
  const refused = await upload()
  chmodSync(dataDir, 0o700)
  expect(refusalOf(refused)).toEqual([503, 'read-only'])
  expect(refused.body.message).not.toContain(dataDir)
  expect((await upload()).status).toBe(201)
})

describe('a damaged database', () => {
  const advice = /The database is damaged\. Restore the latest backup/

  test('is left untouched, and never taken for a new shop', async () => {
    const dataDir = shopFolder()
    const { admin, end } = await served(dataDir)
    await admin.create('/pictures', formOf({ image: await pictureOf('teal') }))
    await end('SIGTERM')
    const file = join(dataDir, 'shop.sqlite')
    const whole = readFileSync(file)

    for (const damaged of [Buffer.alloc(whole.length, 'x'), whole.subarray(0, 10_000), Buffer.alloc(0)]) {
      writeFileSync(file, damaged)
      expectOneLine(hanout(['serve', '--data', dataDir, '--port', '0']), advice)
      expect(readFileSync(file).equals(damaged)).toBe(true)
    }
  })

  test('that opens answers what it can, and is mended by a restore', async () => {
    const dataDir = shopFolder()
    const elsewhere = scratchFolder()
    onTestFinished(() => rmSync(elsewhere, { recursive: true }))
    const backup = join(elsewhere, 'shop.hanout')
    const first = await served(dataDir)
    const { _id } = await first.admin.addProduct({ description: 'Where the damage goes' })
    await first.end('SIGTERM')
    expect(hanout(['backup', backup, '--data', dataDir]).status).toBe(0)

    const file = join(dataDir, 'shop.sqlite')
    const bytes = readFileSync(file)
    const pageSize = bytes.readUInt16BE(16)
    const page = Math.floor(bytes.indexOf('Where the damage goes') / pageSize) * pageSize
    writeFileSync(file, bytes.fill(0xff, page, page + pageSize))

    const { admin, end } = await served(dataDir)
    const refused = await admin.get(`/products/${_id}`)
    expect([...refusalOf(refused), refused.body.message]).toEqual([
      503,
      'damaged',
      expect.stringMatching(advice),
    ])
    expect(await admin.read('/orders')).toEqual([])
    await end('SIGTERM')
    expect(hanout(['check', '--data', dataDir]).status).toBe(1)

    expect(hanout(['restore', backup, '--data', dataDir]).status).toBe(0)
    expect(await (await served(dataDir)).admin.read(`/products/${_id}`)).toMatchObject({ title: 'Tagine' })
  })
})

test('a taken port is named with the way round it, and is served once it is free', async () => {
  const dataDir = shopFolder()
  const { url, end } = await served(dataDir)
  const { port } = new URL(url)
  expectOneLine(
    hanout(['serve', '--data', dataDir, '--port', port]),
    new RegExp(`:${port}: another program is using that port\\. Stop that program, or choose another port`),
  )
  await end()
  const again = await serve(dataDir, Number(port))
  await again.stop()
  expect(again.url).toBe(url)
})

test('diagnostics give versions and recent errors, and nothing of the person whom an error names', async () => {
  const { shop, admin, visitor, bugs, dataDir } = await startShop()
  await shop.database.write((tx) =>
    sql`create trigger bug before insert on users
      begin select raise(abort, 'No room for ' || new.name || ', ' || new.email || ', ' || new.phone); end`.execute(
      tx,
    ),
  )
  const person = { name: 'Zoubida Qwarzazi', email: 'xyzoub@mail.test', phone: '0698127634' }
  await expect(visitor.signUp(person)).rejects.toThrow('answered 500')
  expect(String(bugs.pop())).toContain(person.name)

  const report = await admin.read('/diagnostics')
  expect(report.facts).toMatchObject({
    Hanout: version,
    Node: process.versions.node,
    Database: expect.stringMatching(/^SQLite 3\.[\d.]+, format 1, \d+ MB$/),
    'Free disk space': expect.stringMatching(/^\d+ MB$/),
  })
  expect(report.log).toEqual([
    expect.stringMatching(/POST \/api\/v1\/auth\/signup failed: .*SQLITE_CONSTRAINT.*\n +at /),
  ])
  for (const secret of ['Zoubida', 'xyzoub', person.phone, adminEmail, dataDir, process.cwd()]) {
    expect(JSON.stringify(report)).not.toContain(secret)
  }
})
