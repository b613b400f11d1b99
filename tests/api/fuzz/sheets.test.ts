import fc from 'fast-check'
import { expect, test } from 'vitest'
import { noHabits } from '@server/couriers/statements/layout'
import { readStatement } from '@server/couriers/statements/read-statement'
import { readProductFile } from '@server/import/file/read-product-file'
import { Refusal } from '@server/platform/refusal'
import { limits } from '@shared/limits'
import { statementFields } from '@shared/parcels'
import { encodings, fileFields } from '@shared/product-files'
import { fuzzing, fuzzTest } from '../../support/fuzz'
import { csvOf, workbookOf } from '../../support/sheet-fixtures'
import { anyText, dayText, madeOf, numberText } from './inputs'

const productHeadings = [
  'sku|Désignation|Prix (DH)|Ancien prix|Coût|TVA|Stock|Code-barres|Catégorie|Couleurs|الثمن|Statut|Description|Images|ID',
  'Handle|Title|Body (HTML)|Vendor|Option1 Value|Variant SKU|Variant Price|Variant Compare At Price|Variant Inventory Qty|Image Src|Status',
  'ID|Type|SKU|Name|Published|Regular price|Sale price|Date sale price starts|Date sale price ends|Stock|Categories|Parent|Attribute 1 value(s)',
  'Product ID|Active (0/1)|Name *|Price tax excluded|Price tax included|Reference #|Quantity|Discount amount|Discount percent|Categories (x,y,z...)',
]
const statementHeadings = ['Code envoi|Commande|Statut|Date|Montant|Frais|Frais de retour|Net']

const words =
  'A1|A2|Tagine rouge|Total|149,90|20|0|1|variable|variation|id:1|Livré|Retour|rouge|active|#N/A|https://a.test/b.jpg'
const markup = madeOf([
  '<p>',
  '</p>',
  '<li>',
  '<script>',
  '&amp;',
  '&#0;',
  '&#xd800;',
  '&nbsp;',
  '<!--',
  ' > ',
  'Thé',
])
const text = fc.oneof(
  { arbitrary: fc.constantFrom('', ...words.split('|')), weight: 8 },
  numberText,
  dayText,
  anyText,
  markup,
)
const workbookCell = fc.oneof(
  { arbitrary: text, weight: 3 },
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  fc.record({
    value: numberText,
    type: fc.constantFrom('n', 's', 'b', 'e', 'd', 'str'),
    style: fc.integer({ min: 0, max: 6 }),
  }),
)

function rowsOf(headingSets: string[], cell: fc.Arbitrary<unknown>) {
  const headings = fc
    .constantFrom(...headingSets)
    .map((set) => set.split('|'))
    .chain((set) => fc.oneof(fc.constant(set), fc.shuffledSubarray(set, { minLength: 1 })))
  return headings.chain((heading) => {
    const aligned = fc.array(cell, { minLength: heading.length, maxLength: heading.length })
    const row = fc.oneof({ arbitrary: aligned, weight: 5 }, fc.array(cell))
    return fc.array(row, { maxLength: 5 }).map((rows) => [heading, ...rows])
  })
}

/** Tables as CSV and as workbooks, and CSV files with a few bytes changed. */
function filesOf(headingSets: string[]) {
  const csv = fc.record({
    rows: rowsOf(headingSets, text),
    delimiter: fc.constantFrom(',', ';', '\t'),
    damage: fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 2 }),
  })
  const merged = fc.constantFrom('', 'A2:A9', 'B1:B3', 'C3:C1', 'ZZZZ2:A', ':')
  return fc.oneof(
    { arbitrary: csv, weight: 4 },
    fc.record({ rows: rowsOf(headingSets, workbookCell), merged }),
  )
}

async function bytesOf({ rows, delimiter, damage, merged }) {
  if (!delimiter) return workbookOf({ Sheet: rows }, `<mergeCell ref="${merged}"/>`)
  const bytes = csvOf(rows, delimiter)
  for (const [at, byte] of damage) bytes[at % bytes.length] = byte
  return bytes
}

const optionsOf = (fields: readonly string[]) =>
  fc.record(
    {
      mapping: fc.dictionary(fc.nat(16).map(String), fc.constantFrom(null, ...fields), { maxKeys: 4 }),
      decimalMark: fc.constantFrom('.', ','),
      encoding: fc.constantFrom(undefined, undefined, 'utf-8', ...encodings),
    },
    { requiredKeys: [] },
  )

const orRefused = (reading) =>
  reading.catch((error) => (error instanceof Refusal ? undefined : Promise.reject(error)))
const isWhole = (value, min: number, max: number) => Number.isInteger(value) && value >= min && value <= max
const hasLength = (value: string, { min, max }) => value.length >= min && value.length <= max

const isPrice = (value) => isWhole(value, 1, limits.priceMaxCentimes)
const isCode = (value) => value.length <= limits.codeMax
const isName = (value) => hasLength(value, limits.taxonomyName)
const withinLimits = {
  title: (value) => hasLength(value, limits.title),
  description: (value) => hasLength(value, limits.description),
  priceCentimes: isPrice,
  compareAtCentimes: (value) => value === null || isPrice(value),
  costCentimes: (value) => isWhole(value, 0, limits.priceMaxCentimes),
  vatRate: (value) => value >= 0 && value <= limits.vatRateMax,
  quantity: (value) => isWhole(value, 0, limits.quantityMax),
  sku: isCode,
  barcode: isCode,
  status: (value) => ['active', 'draft', 'archived'].includes(value),
  category: isName,
  brand: isName,
  subCategories: (names) => names.length <= limits.subCategoriesMax && names.every(isName),
  colors: (colors) => colors.every((color) => /^#[\da-f]{6}$/.test(color)),
  pictures: (addresses) => addresses.length <= limits.picturesMax,
}

test('a product file is refused, or read within the limits and as it was mapped', fuzzTest, async () => {
  let productsRead = 0
  const holds = fc.asyncProperty(filesOf(productHeadings), optionsOf(fileFields), async (table, options) => {
    const file = await orRefused(readProductFile(await bytesOf(table), options))
    if (!file) return
    productsRead += file.products.length

    const values = file.products.flatMap((product) => Object.entries(product.values))
    expect(values.filter(([field, value]) => value !== undefined && !withinLimits[field](value))).toEqual([])
    const badRows = new Set(file.errors.map(({ row }) => row))
    expect(file.products.filter(({ row }) => badRows.has(row))).toEqual([])

    const taken = file.columns.flatMap(({ field }) => field ?? [])
    expect(new Set(taken).size).toBe(taken.length)
    for (const { index, field } of file.columns) {
      expect([null, options.mapping?.[index] === undefined ? field : options.mapping[index]]).toContain(field)
    }
  })
  await fc.assert(holds, fuzzing(300))
  expect(productsRead).toBeGreaterThan(20)
})

test("a courier's statement is refused, or its amounts are whole centimes", fuzzTest, async () => {
  let linesRead = 0
  const holds = fc.asyncProperty(
    filesOf(statementHeadings),
    optionsOf(statementFields),
    async (table, options) => {
      const file = await orRefused(readStatement(await bytesOf(table), noHabits, options, 'en'))
      const lines = file?.lines.filter(({ problem, isTotal }) => !problem && !isTotal) ?? []
      linesRead += lines.length
      const amounts = lines.flatMap(({ cashCentimes = 0, feeCentimes = 0 }) => [cashCentimes, feeCentimes])
      expect(amounts.filter((amount) => !isWhole(amount, 0, 3 * limits.priceMaxCentimes))).toEqual([])
    },
  )
  await fc.assert(holds, fuzzing(200))
  expect(linesRead).toBeGreaterThan(10)
})
