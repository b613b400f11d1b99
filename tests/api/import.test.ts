import { sql } from 'kysely'
import { describe, expect, test } from 'vitest'
import { readProductFile } from '@server/import/file/read-product-file'
import { importProducts } from '@server/import/import-products'
import { planImport } from '@server/import/plan/plan'
import { writePlan } from '@server/import/write/write-plan'
import { catchUpSearch } from '@server/platform/database/bulk-load'
import { hasBacklog } from '@server/platform/database/sqlite/search-backlog'
import { importFile, upload } from '../support/import-steps'
import { isOnPostgres } from '../support/test-database'
import { startShop } from './fixtures'

const bySku = async (admin) =>
  Object.fromEntries((await admin.read('/products?limit=500')).map((product) => [product.sku, product]))
const names = async (admin, path) => (await admin.read(`${path}?sort=name`)).map(({ name }) => name)
const total = async (admin, query = '') => (await admin.must('GET', `/products?limit=1&${query}`)).total
const description = 'Hand-painted in Safi, and safe in the oven.'

test('a dry run shows old and new values, the run does just that, and one undo takes it back', async () => {
  const { admin } = await startShop()
  const tagine = await admin.addProduct({ sku: 'A1', description, quantity: 6 })
  const file = [
    'sku;title;price;stock;category;sub-category;brand;description',
    'a1 ;;149,90;9;;;;',
    'B2;Théière inox;1 299,00 DH;4;Cuisine;Thé;Atlas;',
  ].join('\n')

  const job = await upload(admin, file)
  const { dryRun } = await job.check()
  expect(dryRun).toMatchObject({ created: 1, updated: 1, unchanged: 0, errors: 0 })
  expect(dryRun.newGroups.subCategory).toEqual({ count: 1, first: ['Thé'] })
  const [update, creation] = await job.lines('changes')
  expect(update).toEqual({
    row: 2,
    kind: 'update',
    title: 'Tagine',
    sku: 'A1',
    fields: { price: { was: 100, now: 149.9 }, quantity: { was: 6, now: 9 } },
  })
  expect(creation.fields).toMatchObject({ price: { now: 1299 }, category: { was: null, now: 'Cuisine' } })
  expect(await total(admin)).toBe(1)

  const { outcome } = await job.run()
  expect((await job.run()).outcome).toEqual(outcome)
  const { A1, B2 } = await bySku(admin)
  expect(A1).toMatchObject({ title: 'Tagine', description, price: 149.9, quantity: 9 })
  expect(B2).toMatchObject({ status: 'active', brand: { name: 'Atlas' }, subCategories: [{ name: 'Thé' }] })
  expect(await total(admin, `keyword=theiere&subCategories=${B2.subCategories[0]._id}`)).toBe(1)
  expect(await admin.read(`/products/${tagine._id}/stock`)).toMatchObject([
    { delta: 6, reason: 'initial' },
    { delta: 3, reason: 'adjustment' },
  ])
  expect((await admin.read('/activity'))[0]).toMatchObject({ action: 'product.import', changeCount: 5 })
  const { changes } = (await admin.read('/activity'))[0]
  const created = changes.find(({ label }) => label === 'Théière inox').fields
  expect(Object.fromEntries(created.map(({ field, now }) => [field, now]))).toMatchObject({
    title: 'Théière inox',
    description: '',
    quantity: 4,
    barcode: null,
    colors: [],
  })

  expect(await importFile(admin, file)).toMatchObject({ counts: [0, 0, 2], outcome: { activity: null } })

  await admin.create(`/activity/${outcome.activity}/undo`)
  expect(await admin.read('/products')).toMatchObject([{ sku: 'A1', price: 100, quantity: 6 }])
  for (const path of ['/categories', '/subCategories', '/brand']) expect(await names(admin, path)).toEqual([])
})

test('a row matches by the first of id, SKU, barcode and title that it has', async () => {
  const { admin } = await startShop()
  const first = await admin.addProduct({ title: 'First', sku: 'OLD' })
  await admin.addProduct({ title: 'Second', sku: '0042' })
  await admin.addProduct({ title: 'Third', sku: 'C', barcode: '6111234567895' })
  await admin.addProduct({ title: 'Théière', sku: 'D' })
  await admin.addProduct({ title: 'Mug red', sku: 'E', barcode: '555' })
  await admin.addProduct({ title: 'Mug blue', sku: 'F', barcode: '555' })
  const file = [
    'id,sku,barcode,title,price',
    `${first._id},NEW,,,1`,
    ',0042,,Renamed,2',
    ',,6111234567895,,3',
    ',,,THEIERE,4',
    ',,555,Mug blue,5',
    ',42,,Another,6',
    `${'a'.repeat(24)},,,From another shop,7`,
  ].join('\n')

  expect((await importFile(admin, file)).counts).toEqual([2, 5, 0])
  expect(
    (await admin.read('/products?sort=price')).map(({ sku, title, price }) => [sku, title, price]),
  ).toEqual([
    ['NEW', 'First', 1],
    ['0042', 'Renamed', 2],
    ['C', 'Third', 3],
    ['D', 'Théière', 4],
    ['F', 'Mug blue', 5],
    ['42', 'Another', 6],
    [undefined, 'From another shop', 7],
    ['E', 'Mug red', 100],
  ])
  expect((await importFile(admin, file)).counts).toEqual([0, 0, 7])
})

test('bad rows stop everything, unless skipped, and come back with their reasons', async () => {
  const { admin } = await startShop()
  await admin.addProduct({ title: 'Twin' })
  await admin.addProduct({ title: 'Twin' })
  const kettle = await admin.addProduct({ title: 'Kettle', sku: 'K' })
  await admin.addProduct({ title: 'Bowl', sku: 'B' })
  const file = [
    'id,sku,title,price,brand',
    ',A1,Lamp,100,Only in bad rows',
    ',G,Good,10,',
    ',A1 ,Lamp,120,',
    ',,Twin,5,',
    `${kettle._id},B,,,`,
    ',N,No price,,',
    ',X,Priceless,"1,800",',
  ].join('\n')

  const job = await importFile(admin, file)
  expect(job.errors).toEqual([
    [2, 'sku', 'repeated-sku'],
    [4, 'sku', 'repeated-sku'],
    [5, 'title', 'ambiguous'],
    [6, 'sku', 'sku-taken'],
    [7, 'price', 'needs-price'],
    [8, 'price', expect.any(String)],
  ])
  expect((await job.lines('errors'))[0].message).toBe('Rows 2 and 4 have the same SKU, "A1".')
  const { dryRun } = await job.check({ language: 'fr' })
  expect((await admin.post(`${job.path}/run`, { plan: dryRun.plan })).status).toBe(400)
  expect(await total(admin)).toBe(4)

  await job.run({ skipBadRows: true })
  expect(await total(admin)).toBe(5)
  expect(await names(admin, '/brand')).toEqual([])

  const headers = { authorization: `Bearer ${admin.token}` }
  const answer = await fetch(`${admin.url}/api/v1${job.path}/bad-rows`, { headers })
  const badRows = await readProductFile(new Uint8Array(await answer.arrayBuffer()))
  expect(badRows.columns.map(({ field }) => field)).toEqual([
    'id',
    'sku',
    'title',
    'price',
    'brand',
    null,
    null,
  ])
  expect(badRows.cellsOf(7).slice(1, 6)).toEqual(['X', 'Priceless', '1,800', '', '8'])
  expect(badRows.cellsOf(2).at(-1)).toBe('sku: Les lignes 2 et 4 ont la même référence, « A1 ».')
})

test('rows that the next import could not tell apart are errors at the first', async () => {
  const { admin } = await startShop()
  await admin.addProduct({ title: 'Old name', sku: 'A' })
  const file = 'sku,title,price\nA,New name,1\n,Old name,2\nB,Lamp,3\n,Lamp,4'
  expect((await importFile(admin, file)).errors).toEqual([
    [2, 'sku', 'repeated-product'],
    [3, 'title', 'repeated-product'],
    [5, 'title', 'repeated-title'],
  ])
})

test('an empty cell leaves its value alone, unless staff choose to clear', async () => {
  const { admin } = await startShop()
  await admin.addProduct({ sku: 'A1', description, quantity: 6, cost: 40 })
  const file = 'sku,title,price,description,stock\nA1,,120,,'
  await importFile(admin, file)
  expect((await bySku(admin)).A1).toMatchObject({ price: 120, description, quantity: 6 })

  const job = await importFile(admin, file, { options: { clearEmpty: true } })
  expect((await job.lines('changes'))[0].fields).toEqual({ description: { was: description, now: '' } })
  expect((await bySku(admin)).A1).toMatchObject({ title: 'Tagine', description: '', quantity: 6, cost: 40 })
})

test('sub-categories follow their category, and a name in use elsewhere is qualified', async () => {
  const { admin } = await startShop()
  const file =
    'sku,title,price,category,sub-category\nA,Cable,9,Phones,Accessories\nB,Mouse,9,Computers,Accessories'
  await importFile(admin, file)
  expect(await names(admin, '/subCategories')).toEqual(['Accessories', 'Accessories (Computers)'])
  expect((await importFile(admin, file)).counts).toEqual([0, 0, 2])

  const { A } = await bySku(admin)
  await importFile(admin, 'sku,category\nA,computers')
  expect((await bySku(admin)).A).toMatchObject({ category: { name: 'Computers' }, subCategories: [] })
  expect(await total(admin, `subCategories=${A.subCategories[0]._id}`)).toBe(0)
  expect((await importFile(admin, 'title,price,sub-category\nLamp,5,Desk')).errors).toEqual([
    [2, 'sub-category', 'needs-category'],
  ])
})

test('a mapping can be corrected, and an unreadable file says why', async () => {
  const { admin } = await startShop()
  const job = await upload(admin, 'Chose,Combien\nLamp,50')
  const { dryRun } = await job.check()
  expect(dryRun).toMatchObject({ hasFileErrors: true, badRows: 0 })
  expect((await admin.post(`${job.path}/run`, { plan: dryRun.plan, skipBadRows: true })).status).toBe(400)
  expect((await job.check({ mapping: { 0: 'title', 1: 'price' } })).dryRun.errors).toBe(0)
  expect((await admin.post(`${job.path}/run`, { plan: dryRun.plan })).status).toBe(409)

  const manager = await admin.addStaff('manager')
  expect((await manager.get(job.path)).status).toBe(404)
  const empty = await (await upload(manager, '')).check()
  expect([empty.stopped.code, empty.dryRun]).toEqual(['unreadable-file', undefined])
  expect((await manager.post('/imports', { file: 'x' })).status).toBe(400)
})

test('the real run stops when the shop no longer fits the dry run', async () => {
  const { admin, visitor } = await startShop()
  const tagine = await admin.addProduct({ sku: 'A', quantity: 10 })
  const job = await upload(admin, 'sku,stock\nA,20')
  await job.check()
  await (await visitor.signUp()).buy(tagine, 3)

  expect(await job.run()).toMatchObject({ stopped: { code: 'shop-changed' } })
  expect((await job.lines('changes'))[0].fields.quantity).toEqual({ was: 7, now: 20 })
  await admin.put(`/products/${tagine._id}`, { price: 80 })
  expect((await job.run()).stopped).toBeUndefined()
  expect((await bySku(admin)).A).toMatchObject({ price: 80, quantity: 20 })
})

test("a run takes up its own dry run's plan, while the shop has not changed", async () => {
  const { shop, admin } = await startShop()
  const stages = new Set<string>()
  const context = { shop, report: (stage) => void stages.add(stage) }
  const orderOf = (sku) => ({
    fileName: 'a.csv',
    bytes: Buffer.from(`sku,title,price\n${sku},Bowl ${sku},10`),
    options: {},
    uploadId: sku,
  })
  async function plansAgain(sku, meanwhile?: () => Promise<unknown>) {
    const { dryRun } = await importProducts(orderOf(sku), context)
    await meanwhile?.()
    stages.clear()
    const run = { actor: null, batch: 'b', plan: dryRun.plan }
    expect((await importProducts({ ...orderOf(sku), run }, context)).ending).toBe('imported')
    return stages.has('checking')
  }

  expect(await plansAgain('A')).toBe(false)
  expect(await plansAgain('B', () => admin.addProduct({ sku: 'X' }))).toBe(true)
  expect(await plansAgain('C', () => importProducts(orderOf('Y'), context))).toBe(true)
  expect(Object.keys(await bySku(admin)).sort()).toEqual(['A', 'B', 'C', 'X'])
})

describe('between planning and writing', () => {
  async function importAround(file, meanwhile) {
    const { shop, admin, visitor } = await startShop()
    const tagine = await admin.addProduct({ sku: 'A', quantity: 10 })
    const shopper = await visitor.signUp()
    let happened
    async function staged(...work) {
      await (happened ??= meanwhile({ admin, shopper, tagine }))
      return shop.database.staged(...work)
    }
    const order = {
      fileName: 'a.csv',
      bytes: Buffer.from(file),
      options: {},
      run: { actor: null, batch: 'b' },
    }
    const context = { shop: { ...shop, database: { ...shop.database, staged } }, report() {} }
    const { ending } = await importProducts(order, context)
    return { ending, admin, ...(await bySku(admin)) }
  }

  test('a sale stays sold, and the history holds the true counts', async () => {
    const { A, admin } = await importAround('sku,stock\nA,20', ({ shopper, tagine }) =>
      shopper.buy(tagine, 3),
    )
    expect(A.quantity).toBe(17)
    expect((await admin.read('/activity'))[0].changes[0].fields).toEqual([
      { field: 'quantity', was: 7, now: 17 },
    ])
  })

  test('a sale that leaves too little stops the import', async () => {
    const { A, ending } = await importAround('sku,stock\nA,1', ({ shopper, tagine }) =>
      shopper.buy(tagine, 3),
    )
    expect([ending, A.quantity]).toEqual(['shop-changed', 7])
  })

  test('an edit of another field merges, in the search index too', async () => {
    const { A, admin } = await importAround('sku,barcode\nA,6111234567895', ({ admin: owner, tagine }) =>
      owner.put(`/products/${tagine._id}`, { cost: 30, description }),
    )
    expect(A).toMatchObject({ barcode: '6111234567895', cost: 30, description })
    expect(await total(admin, 'keyword=safi 6111234')).toBe(1)
  })

  test.each([
    ['an edit of the same field', ({ admin, tagine }) => admin.put(`/products/${tagine._id}`, { price: 70 })],
    ['a deletion', ({ admin, tagine }) => admin.delete(`/products/${tagine._id}`)],
    ['a new product with one of its SKUs', ({ admin }) => admin.addProduct({ sku: 'b' })],
    ['a new brand of the same name', ({ admin }) => admin.create('/brand', { name: 'atlas' })],
  ])('%s stops the import', async (_, meanwhile) => {
    const { ending, admin } = await importAround('sku,title,price,brand\nA,,50,\nB,Bowl,50,Atlas', meanwhile)
    expect([ending, await total(admin, 'price=50')]).toEqual(['shop-changed', 0])
  })
})

test('a large import keeps indexes, search and stock in step, and a cancelled one leaves nothing', async () => {
  const { admin, shop } = await startShop()
  const rows = (word, count) => [
    'sku,title,price,stock',
    ...Array.from({ length: count }, (_, index) => `S${index},${word} ${index},10,${word.length}`),
  ]
  const definitions = isOnPostgres
    ? sql`select indexdef from pg_indexes where schemaname = current_schema() order by 1`
    : sql`select sql from sqlite_schema order by name`
  const schema = async () => (await definitions.execute(shop.database.read)).rows
  const before = await schema()
  await importFile(admin, rows('Lantern', 1200).join('\n'))

  const file = rows('Rug', 1500).join('\n')
  const order = { fileName: 'a.csv', bytes: Buffer.from(file), options: {}, run: { actor: null, batch: 'b' } }
  function report(stage, fraction) {
    if (stage === 'writing' && fraction > 0.3) throw new Error('Cancelled')
  }
  await expect(importProducts(order, { shop, report })).rejects.toThrow('Cancelled')
  expect([await total(admin, 'keyword=lantern'), await total(admin), await schema()]).toEqual([
    1200,
    1200,
    before,
  ])

  const job = await importFile(admin, file)
  expect(job.counts).toEqual([300, 1200, 0])
  expect((await job.lines('changes', 15)).at(-1).row).toBe(1501)
  const found = await Promise.all(
    ['lantern', 'la', 'rug', 'ru'].map((word) => total(admin, `keyword=${word}`)),
  )
  expect(found).toEqual([0, 0, 1500, 1500])
  expect(await schema()).toEqual(before)
  const astray = sql`select id from products
    where quantity <> (select sum(delta) from "stockMovements" where "productId" = products.id) or quantity <> 3`
  expect((await astray.execute(shop.database.read)).rows).toEqual([])
})

test('search finds the same products before and after its indexes have caught up with an import', async () => {
  const { admin, shop } = await startShop()
  const rows = (word) =>
    ['sku,title,price', ...Array.from({ length: 1000 }, (_, at) => `S${at},${word} n${at},10`)].join('\n')
  await importFile(admin, rows('Lantern'))

  // As when the command is killed just after its commit.
  const { products } = await readProductFile(Buffer.from(`${rows('Rug')}\nHP-1,عطر (HP),10`))
  const plan = await planImport(shop.database.read, products, { report() {} })
  await writePlan(shop.database, plan, { action: 'product.import', actor: null }, () => {})
  const [renamed] = await admin.read('/products?sku=S7')
  await admin.put(`/products/${renamed._id}`, { title: 'Mirror' })

  const words = ['lantern', 'la', 'rug', 'ru', 'ug', 'irro', 'hp', 'عط', 'طر', 'rug n999']
  const found = () => Promise.all(words.map((word) => total(admin, `keyword=${word}`)))
  const expected = [0, 0, 999, 999, 0, 1, 1, 1, 0, 1]
  // PostgreSQL's indexes never lag.
  const isLagging = async () => !isOnPostgres && hasBacklog(shop.database.read, 'products')
  expect([await isLagging(), await found()]).toEqual([!isOnPostgres, expected])
  await catchUpSearch(shop.database, 'products')
  expect([await isLagging(), await found()]).toEqual([false, expected])
})

test('an import that waits for the lock can be cancelled, while reads go on', async () => {
  const { admin, shop } = await startShop()
  const job = await upload(admin, 'title,price\nLamp,50')
  const { dryRun } = await job.check()
  let release
  const held = shop.database.write(() => new Promise((resolve) => (release = resolve)))
  await admin.create(`${job.path}/run`, { plan: dryRun.plan })
  const cancelled = admin.create(`${job.path}/cancel`)
  expect(await total(admin)).toBe(0)
  await expect.poll(async () => (await admin.read(job.path)).progress?.stage).not.toBe('reading')
  release()
  await held
  expect((await cancelled).stopped.code).toBe('cancelled')
  expect(await total(admin)).toBe(0)
  expect((await job.run()).outcome.activity).not.toBeNull()
})
