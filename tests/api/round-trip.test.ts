import { buffer } from 'node:stream/consumers'
import fc from 'fast-check'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { exportList } from '@server/export/export-list'
import { readProductFile } from '@server/import/file/read-product-file'
import { importProducts } from '@server/import/import-products'
import { textOf } from '@server/sheets/cells'
import { languages } from '@shared/languages'
import { asExcelOpens, asExcelSaves, cellsOf, csvOf, styles, workbookOf } from '../support/sheet-fixtures'
import { startShop } from './fixtures'

/** Both ways without a thread, which would only add its start to each of many runs. */
async function shopWithFiles() {
  const started = await startShop()
  const { shop, admin } = started
  const viewer = { role: 'admin' }
  return {
    ...started,
    async exported({ format = 'csv', language = 'en', columns } = {}) {
      const request = {
        list: 'products',
        query: { sort: 'createdAt' },
        format,
        language,
        columns,
        viewer,
        origin: admin.url,
      }
      return buffer(await exportList(shop.database.read, request))
    },
    async imported(bytes, options = {}) {
      const order = { fileName: 'products', bytes, options, run: { actor: null, batch: 'batch' } }
      const { dryRun, errors, warnings } = await importProducts(order, { shop, report() {} })
      const codes = (problems) => problems.map(({ row, code }) => `${row} ${code}`)
      return { changed: [dryRun.created, dryRun.updated], errors: codes(errors), warnings: codes(warnings) }
    },
  }
}

const awkward = [
  '=',
  '+',
  '-',
  '@',
  "'",
  '"',
  ';',
  ',',
  '|',
  '>',
  ' ',
  '\u00a0',
  '\t',
  '\n',
  '\r\n',
  '<b>',
  '&amp;',
  '_x000D_',
  '??',
  '#REF!',
  'Total',
  'é',
  'e\u0301',
  'عطر',
  '٣',
  '\u200f',
  '😀',
  '0',
  '7',
  '.',
]
const awkwardText = (maxLength: number) => fc.string({ unit: fc.constantFrom(...awkward), maxLength })
const code = fc.oneof(
  fc.stringMatching(/^0{0,3}\d{1,19}$/),
  fc.stringMatching(/^\d{1,3}[.,]\d{1,3}$/),
  awkwardText(5).map((text) => `${text}X`),
)
const dirhams = fc.integer({ min: 1, max: 200_000_00 }).map((centimes) => centimes / 100)
const product = fc.record(
  {
    title: fc.oneof(
      fc.tuple(awkwardText(4), awkwardText(4)).map((ends) => ends.join('Tea')),
      fc.constantFrom('007', 'Total', '1,50'),
    ),
    description: awkwardText(12).map((text) => `${text}A pot of hammered steel${text}`),
    sku: code,
    barcode: code,
    price: dirhams,
    priceAfterDescount: fc.oneof(dirhams, fc.constant(0)),
    cost: dirhams,
    vatRate: fc.constantFrom(0, 5.5, 20),
    quantity: fc.integer({ min: 2, max: 1_000_000 }),
    colors: fc.constant(['#00ff00', '#102030']),
  },
  { requiredKeys: ['title', 'price', 'quantity'] },
)

const opened = (rows, isCsv: boolean) => rows.map((cells) => (isCsv ? cells.map(asExcelOpens) : cells))
const savedAsCsv = (rows, delimiter: string) =>
  csvOf(
    rows.map((cells) => cells.map(asExcelSaves)),
    delimiter,
  )
const waysToSave = {
  'French CSV': (rows) => savedAsCsv(rows, ';'),
  'Unicode text': (rows) => iconv.encode(savedAsCsv(rows, '\t').toString(), 'utf-16le', { addBOM: true }),
  workbook: (rows) => workbookOf({ Sheet: rows.map((cells) => cells.map((cell) => cell.text ?? cell)) }),
}

test('a file changes only what was edited in it, however it was saved and whatever happened in the shop since', async () => {
  const { admin, visitor, exported, imported } = await shopWithFiles()
  const shopper = await visitor.signUp()
  const category = await admin.create('/categories', { name: 'Tea, pots > glasses' })
  const subCategory = await admin.create('/subCategories', { name: '1 | 2', category: category._id })
  const brand = await admin.create('/brand', { name: '007' })
  const placed = { category: category._id, subCategories: [subCategory._id], brand: brand._id }
  const catalogue = () => admin.read('/products?sort=createdAt')

  const roundTrip = fc.asyncProperty(
    fc.uniqueArray(product, { minLength: 1, maxLength: 6 }),
    fc.record({ format: fc.constantFrom('csv', 'xlsx'), language: fc.constantFrom(...languages) }),
    fc.constantFrom(...Object.keys(waysToSave)),
    async (products, file, way) => {
      await admin.must('POST', '/products/selection', { selection: { filter: '' }, action: 'delete' })
      const first = await admin.addProduct({ ...products[0], ...placed })
      // A SKU that repeats is refused, which leaves one product fewer.
      for (const fields of products.slice(1)) await admin.post('/products', fields)
      const monday = await exported(file)

      await shopper.buy(first)
      await admin.must('PUT', `/products/${first._id}`, { title: 'Renamed', sku: 'RENAMED', barcode: null })
      const tuesday = await catalogue()
      const [headings, ...rows] = opened(await cellsOf(monday), file.format === 'csv')
      const save = () => waysToSave[way]([headings, ...rows.toReversed()])
      for (const bytes of [monday, await save()]) {
        expect(await imported(bytes, { clearEmpty: true })).toMatchObject({ changed: [0, 0], errors: [] })
      }

      const price = first.price === 12.5 ? 13 : 12.5
      rows[0][headings.findIndex((heading) => ['Price', 'Prix', 'السعر'].includes(heading))] = price
      expect(await imported(await save())).toMatchObject({ changed: [0, 1], errors: [] })
      expect(await catalogue()).toEqual(
        tuesday.with(0, { ...tuesday[0], price, updatedAt: expect.any(String) }),
      )
    },
  )
  await fc.assert(roundTrip, { seed: 6, numRuns: 35, endOnFailure: true })
})

async function mondaysSheet() {
  const files = await shopWithFiles()
  const teapot = await files.admin.addProduct({ title: 'Teapot', sku: '0042', barcode: '6111234567895' })
  await files.admin.addProduct({ title: 'Kettle', sku: '1-2' })
  const [headings, ...rows] = await cellsOf(
    await files.exported({ columns: ['title', 'sku', 'barcode', 'price', 'quantity'] }),
  )
  await (await files.visitor.signUp()).buy(teapot, 3)
  const shown = async () =>
    (await files.admin.read('/products?sort=createdAt')).map(({ title, sku, barcode, quantity }) => [
      title,
      sku,
      barcode,
      quantity,
    ])
  return { ...files, headings, teapot: rows[0], kettle: rows[1], shown }
}

const [title, sku, barcode, id, stamp] = [0, 1, 2, 5, 6]
const tuesday = [
  ['Teapot', '0042', '6111234567895', 7],
  ['Kettle', '1-2', undefined, 10],
]

test("what Excel does to codes is no edit, and a person's change to them is", async () => {
  const { imported, headings, teapot, kettle, shown } = await mondaysSheet()
  const damaged = [headings, teapot.with(sku, '42').with(barcode, '6,11E+12'), kettle.with(sku, '01-févr')]
  expect(await imported(csvOf(damaged, ';'))).toEqual({
    changed: [0, 0],
    errors: [],
    warnings: ['1 restored', '1 restored'],
  })
  const resaved = [
    headings,
    teapot.with(barcode, 6111230000000),
    kettle.with(sku, { value: 46024, style: styles.date }),
  ]
  expect(await imported(await workbookOf({ Sheet: resaved }))).toMatchObject({ changed: [0, 0], errors: [] })
  expect((await imported(csvOf([headings, teapot.with(barcode, '7.22E+12')]))).errors).toEqual([
    '2 lost-digits',
  ])

  await imported(await workbookOf({ Sheet: [headings, teapot.with(sku, '42').with(barcode, 6111234567896)] }))
  await imported(csvOf([headings, kettle.with(sku, '1-3')]))
  expect(await shown()).toEqual([
    ['Teapot', '42', '6111234567896', 7],
    ['Kettle', '1-3', undefined, 10],
  ])
})

test('a bad row is handed back with the codes that were exported, not those that Excel made of them', async () => {
  const { headings, teapot } = await mondaysSheet()
  const row = teapot.with(sku, '42').with(barcode, '6,11E+12').with(headings.indexOf('Stock'), 'many')
  const file = await readProductFile(Buffer.from(csvOf([headings, row], ';')))
  expect(file.errors).toMatchObject([{ row: 2, code: 'not-a-number' }])
  expect(file.cellsOf(2)).toEqual(row.with(sku, teapot[sku]).with(barcode, teapot[barcode]))
})

test('a thousands mark on an untouched stock is no edit', async () => {
  const { admin, visitor, exported, imported } = await shopWithFiles()
  const teapot = await admin.addProduct({ price: 149.9, quantity: 1500 })
  const monday = (await exported({ columns: ['price', 'quantity'] })).toString()
  await (await visitor.signUp()).buy(teapot)
  const formatted = monday.replace('149.90,1500,', '149.90,"1,500",')
  expect(await imported(Buffer.from(formatted))).toEqual({
    changed: [0, 0],
    errors: [],
    warnings: ['1 restored'],
  })
})

test('a copied row is a new product once its id is cleared', async () => {
  const { imported, headings, teapot, shown } = await mondaysSheet()
  const copy = teapot.with(title, 'Big teapot').with(sku, '0043')
  expect((await imported(csvOf([headings, teapot, copy]))).errors).toEqual(['2 repeated-id', '3 repeated-id'])
  await imported(csvOf([headings, teapot, copy.with(id, '')]))
  expect(await shown()).toEqual([...tuesday, ['Big teapot', '0043', '6111234567895', 10]])
})

test('sold stock does not come back unannounced when ids or stamps are lost', async () => {
  const { imported, headings, teapot, kettle, shown } = await mondaysSheet()
  const without = (column: number) => csvOf([headings, teapot].map((cells) => cells.toSpliced(column, 1)))
  const untouched = { changed: [0, 0], errors: [], warnings: [] }
  expect(await imported(without(id))).toEqual(untouched)
  expect(await imported(csvOf([headings, teapot.with(id, '')]))).toEqual(untouched)

  const mixedUp = [
    headings,
    teapot.with(stamp, kettle[stamp]),
    kettle.with(stamp, textOf(kettle[stamp]) + '1'),
  ]
  expect((await imported(csvOf(mixedUp))).errors).toEqual(['2 stamp-of-another', '3 stamp-altered'])
  expect(await shown()).toEqual(tuesday)
  expect(await imported(without(stamp))).toEqual({ changed: [0, 1], errors: [], warnings: ['1 no-stamps'] })
})

test.each(languages)('an export in %s fills another shop', async (language) => {
  const [from, to] = [await shopWithFiles(), await shopWithFiles()]
  const category = await from.admin.create('/categories', { name: 'Thé, café' })
  const pots = await from.admin.create('/subCategories', { name: 'Pots, lids', category: category._id })
  const fields = {
    title: '=Crème عطر',
    description: 'Holds <b>six</b> glasses;\nhand made',
    sku: '0042',
    barcode: '0611',
    price: 1299.5,
    priceAfterDescount: 1800,
    cost: 0,
    quantity: 4,
    status: 'archived',
    colors: ['#102030'],
  }
  const brand = await from.admin.create('/brand', { name: 'Atlas' })
  await from.admin.addProduct({
    ...fields,
    category: category._id,
    subCategories: [pots._id],
    brand: brand._id,
  })

  expect(await to.imported(await from.exported({ language }))).toEqual({
    changed: [1, 0],
    errors: [],
    warnings: [],
  })
  expect(await to.admin.read('/products')).toMatchObject([
    {
      ...fields,
      category: { name: 'Thé, café' },
      subCategories: [{ name: 'Pots, lids' }],
      brand: { name: 'Atlas' },
    },
  ])
})
