import { closeSync, existsSync, openSync, readFileSync, rmSync, writeFileSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { sql } from 'kysely'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { checkBooks, checkShop } from '@server/check/check-shop'
import { fillDemo } from '@server/demo/fill-demo'
import { openShop } from '@server/shop'
import { hanout, scratchFolder } from '../support/served-shop'
import { databaseUrlOf, isOnPostgres, placeOf } from '../support/test-database'

const dataDir = scratchFolder()
let shop

beforeAll(async () => {
  shop = await openShop(placeOf(dataDir))
  await fillDemo(shop, { products: 40, orders: 300 })
})

afterAll(() => rmSync(dataDir, { recursive: true, force: true }))

const check = (...flags: string[]) => hanout(['check', '--data', dataDir, ...flags])
const rowId = isOnPostgres ? 'ctid' : 'rowid'
const first = (table: string, condition = 'true') =>
  `where ${rowId} = (select min(${rowId}) from "${table}" where ${condition})`
const dropTrigger = (name: string) => `drop trigger ${name}${isOnPostgres ? ' on invoices' : ''}`
const ignoreAuthors = isOnPostgres
  ? 'alter table reviews alter constraint "reviews_authorId_fkey" initially deferred'
  : 'pragma defer_foreign_keys = on'

test('check passes a whole shop, and makes none in a mistyped folder', () => {
  expect(check()).toMatchObject({
    status: 0,
    stdout: 'The database, the books and the pictures are whole.\n',
  })
  const missing = join(dataDir, 'typo')
  databaseUrlOf(missing, 'template0')
  expect(hanout(['check', '--data', missing]).stderr).toMatch(/There is no shop in/)
  expect(existsSync(missing)).toBe(false)
})

test.each([
  [
    'stock',
    /in stock, but its movements/,
    `update products set quantity = quantity + 1 ${first('products')}`,
  ],
  ['stock', /sold, but its orders/, `update products set sold = sold + 1 ${first('products')}`],
  ['orders', /but its lines/, `update "orderLines" set "unitCentimes" = 1 ${first('orderLines')}`],
  ['orders', /has no lines/, `delete from "orderLines" where "orderId" = (select min(id) from orders)`],
  ['orders', /would be #1001/, `update counters set value = 1000 where name = 'order'`],
  ['orders', /are tallied, but/, `update "orderTallies" set count = 0 where status = 'delivered'`],
  ['orders', /are tallied, but/, `delete from "orderTallies" where status = 'new'`],
  ['orders', /came back/, `update "returnLines" set restocked = 99 ${first('returnLines')}`],
  ['orders', /was refunded/, `update returns set "refundCentimes" = 999999999 ${first('returns')}`],
  ['coupons', /uses, but/, `update coupons set uses = uses + 1 ${first('coupons')}`],
  ['invoices', /given to invoices/, `update counters set value = value + 1 where name = 'invoice'`],
  [
    'invoices',
    /given to invoices/,
    `${dropTrigger('invoices_no_delete')}; delete from invoices where kind = 'invoice' and number = 2`,
  ],
  [
    'invoices',
    /less credit notes/,
    `${dropTrigger('invoices_no_update')}; update invoices set "signedCentimes" = 1 ${first('invoices')}`,
  ],
  ['couriers', /in fees/, `update "statementLines" set "feeCentimes" = 1 ${first('statementLines')}`],
  [
    'couriers',
    /owed, but/,
    `update parcels set "owedCentimes" = 0 ${first('parcels', '"owedCentimes" > 0')}`,
  ],
  [
    'references',
    /of reviews refer to users/,
    `${ignoreAuthors}; update reviews set "authorId" = 'gone' ${first('reviews')}`,
  ],
])('check finds broken %s: %s', async (rule, message, statements) => {
  await shop.database.rehearse(async (tx) => {
    for (const statement of statements.split('; ')) await sql.raw(statement).execute(tx)
    expect(await checkBooks(tx)).toContainEqual({ rule, message: expect.stringMatching(message) })
  })
})

test('check finds missing, altered and unknown pictures', async () => {
  const [gone, altered] = await shop.database.read
    .selectFrom('pictures')
    .select('name')
    .orderBy('name')
    .execute()
  const pathOf = ({ name }) => join(dataDir, 'photos', name.slice(0, 2), name)
  rmSync(pathOf(gone))
  writeFileSync(pathOf(altered), readFileSync(pathOf(altered)).subarray(0, 500))
  await shop.database.write((tx) =>
    sql.raw(`update products set pictures = '["lost.jpg"]' ${first('products')}`).execute(tx),
  )
  const problems = [
    `The picture ${gone.name} is missing`,
    `The picture ${altered.name} is damaged`,
    'The picture lost.jpg is in use, but was never stored',
  ].map((message) => ({ rule: 'pictures', message }))
  expect(await checkShop(shop)).toEqual(problems)
  const { status, stdout, stderr } = check('--json')
  expect([status, JSON.parse(stdout), stderr]).toEqual([
    1,
    { ok: false, problems },
    'error: The shop has 3 problems\n',
  ])
})

test('check finds a damaged database', async () => {
  await (isOnPostgres ? spoilAnIndex() : overwriteAPage())
  expect(check()).toMatchObject({ status: 1, stdout: expect.stringMatching(/^database: /) })
})

/** A build that fails leaves its index behind, and invalid. */
async function spoilAnIndex() {
  const build = sql`create unique index concurrently spoilt on orders (status)`
  await expect(build.execute(shop.database.read)).rejects.toThrow('could not create')
  await shop.close()
}

async function overwriteAPage() {
  const { rows } = await sql<{ offset: number }>`
    select pgoffset as offset from dbstat where name = 'stockMovements' and pagetype = 'leaf'`.execute(
    shop.database.read,
  )
  await shop.close()
  const file = openSync(join(dataDir, 'shop.sqlite'), 'r+')
  writeSync(file, Buffer.alloc(4096, 0xff), 0, 4096, rows[0].offset)
  closeSync(file)
}
