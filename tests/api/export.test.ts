import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { hanout } from '../support/served-shop'
import { cellsOf, download } from '../support/sheet-fixtures'
import { eventually, firstError, setClock, startShop } from './fixtures'

const withoutStamps = (rows) => rows.map((cells) => cells.slice(0, -2))

test("a file holds the list's own rows, order and columns, as each region's Excel reads them", async () => {
  const { admin, dataDir } = await startShop()
  await admin.addProduct({ title: 'Crème عطر', sku: '0042', price: 149.9 })
  await admin.addProduct({ title: '=2+3; "crème"', sku: '42', price: 1299 })
  await admin.addProduct({ title: 'Crème draft', status: 'draft' })
  await admin.addProduct({ title: 'Teapot' })
  const view = '/products/export?keyword=creme&status=active&sort=-price&limit=1&columns=sku,title,price'

  const french = await download(admin, `${view}&lang=fr`)
  expect([...french.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf])
  expect(french.headers.get('content-disposition')).toMatch(/^attachment; filename="products-[\d-]+\.csv"$/)
  expect(
    french
      .toString()
      .replace(/;\w+;h1\..*/g, '')
      .split('\r\n'),
  ).toEqual([
    '\ufeffRéférence;Titre;Prix;ID;Empreinte Hanout (ne pas modifier)',
    `42;"'=2+3; ""crème""";1299,00`,
    '0042;Crème عطر;149,90',
    '',
  ])
  expect((await download(admin, view)).toString()).toContain('0042,Crème عطر,149.90,')

  expect(withoutStamps(await cellsOf(await download(admin, `${view}&format=xlsx&lang=ar`)))).toEqual([
    ['المرجع', 'اسم المنتج', 'السعر'],
    ['42', '=2+3; "crème"', 1299],
    ['0042', 'Crème عطر', 149.9],
  ])
  const json = await download(admin, '/products/export?format=json')
  expect(JSON.parse(json.toString())).toEqual(await admin.read('/products'))
  await eventually(() => readdirSync(join(dataDir, 'cache', 'exports'))).toEqual([])
})

test("orders have the shop's dates, whole phone numbers and no formulas", async () => {
  setClock('2026-07-31T23:30:00Z')
  const { admin, visitor } = await startShop()
  const shopper = await visitor.signUp({ name: '=2+3' })
  await shopper.buy(await admin.addProduct({ price: 33.35 }), 3)
  const view = '/orders/export?columns=createdAt,customer,items,total,payment,status'

  expect((await cellsOf(await download(admin, `${view}&format=xlsx`)))[1]).toEqual([
    { kind: 'date', text: '2026-08-01' },
    '=2+3',
    '0612345678',
    '3 × Tagine',
    100.05,
    'Cash',
    '',
    'New',
  ])
  expect((await download(admin, view)).toString()).toContain("2026-08-01 00:30,'=2+3,0612345678,")
})

test('every other list exports, also when it is empty', async () => {
  const { admin, visitor } = await startShop()
  expect(JSON.parse((await download(admin, '/coupon/export?format=json')).toString())).toEqual([])
  expect(await cellsOf(await download(admin, '/brand/export?format=xlsx'))).toEqual([
    ['Name', 'Products', 'Added'],
  ])

  const category = await admin.create('/categories', { name: 'Kitchen' })
  const teapots = await admin.create('/subCategories', { name: 'Teapots', category: category._id })
  const product = await admin.addProduct({ category: category._id, subCategories: [teapots._id] })
  await admin.create('/coupon', { name: 'AID10', discount: 10, expire: '2099-12-31', minTotal: 200 })
  await (await visitor.signUp()).create('/review', { product: product._id, title: '@home', ratings: 4 })

  const firstRows = {
    '/categories/export?columns=name,subCategories,products': ['Kitchen', 'Teapots', '1'],
    '/subCategories/export?columns=name,category,products': ['Teapots', 'Kitchen', '1'],
    '/coupon/export?columns=name,conditions,maxUses,lastDay,state': [
      'AID10',
      '200.00',
      '',
      'No',
      '2099-12-31',
      'Active',
    ],
    '/review/export?columns=rating,comment,product': ['4', "'@home", 'Tagine'],
  }
  for (const [path, row] of Object.entries(firstRows)) {
    expect((await cellsOf(await download(admin, path)))[1], path).toEqual(row)
  }
})

test('a file holds nothing that its reader may not see', async () => {
  const { admin, visitor } = await startShop()
  await admin.addProduct({ cost: 77.77 })
  const [warehouse, photo] = [await admin.addStaff('warehouse'), await admin.addStaff('photo')]
  const textFor = async (client, query: string) =>
    (await download(client, `/products/export?${query}`)).toString()

  expect(await textFor(admin, '')).toContain('77.77')
  for (const query of ['', 'columns=title,cost', 'format=json']) {
    expect(await textFor(warehouse, query)).not.toMatch(/77\.77|cost/i)
  }
  // A checksum of the cost would give it away to whoever tries each amount.
  expect(await textFor(warehouse, 'columns=title,cost')).toBe(await textFor(admin, 'columns=title'))
  expect((await photo.get('/orders/export')).status).toBe(403)
  expect((await warehouse.get('/coupon/export')).status).toBe(403)
  expect((await (await visitor.signUp()).get('/orders/export')).status).toBe(403)
  expect((await visitor.get('/products/export')).status).toBe(401)
})

test('a wrong request is refused by name, and leaves no file', async () => {
  const { admin, dataDir } = await startShop()
  expect(firstError(await admin.get('/products/export?format=pdf'))).toEqual([
    400,
    'format',
    'format must be one of csv, xlsx, json',
  ])
  for (const [parameter, cause] of [
    ['columns', 'no column "weight"'],
    ['sort', 'Cannot sort by "weight"'],
  ]) {
    const answer = await admin.get(`/products/export?${parameter}=weight`)
    expect(firstError(answer)).toEqual([400, parameter, expect.stringContaining(cause)])
  }
  expect(readdirSync(join(dataDir, 'cache', 'exports'))).toEqual([])
})

test('the command line prints or saves a list', async () => {
  const { admin, dataDir } = await startShop()
  await admin.addProduct({ title: 'Teapot', cost: 40 })
  await admin.addProduct({ title: 'Kettle', status: 'draft' })
  const run = (...args: string[]) => hanout(['export', 'products', '--data', dataDir, ...args])

  expect(JSON.parse(run('--format', 'json').stdout)).toEqual(await admin.read('/products'))
  const out = join(dataDir, 'active.xlsx')
  expect(run('--out', out, '--filter', 'status=active', '--columns', 'title,cost').status).toBe(0)
  expect(withoutStamps(await cellsOf(readFileSync(out)))).toEqual([
    ['Title', 'Cost'],
    ['Teapot', 40],
  ])
  expect(run('--out', join(dataDir, 'missing', 'a.csv'))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: Cannot write .*a\.csv: ENOENT[^\n]*\n$/),
  })
})
