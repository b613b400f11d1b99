/** A file of products, in any dialect, to typed values. It knows no database: matching is the import's. */
import { shopDay } from '@shared/calendar'
import { type Cell, textOf } from '../../sheets/cells'
import { type FileProblem, Problems } from '../../sheets/problems'
import { readTable, type Table } from '../../sheets/table'
import { checkColumns, countKnownHeadings, describeColumns, findLayout, type Layout } from './columns'
import type { Entry } from './dialects/dialect'
import { holdsCombinations } from './dialects/prestashop'
import type { FileProduct, ProductFile, ProductFileOptions, ValueField } from './product-file'
import { ProductReader, sources } from './product-reader'

const byRow = (a: FileProblem, b: FileProblem): number => a.row - b.row

function readProducts(
  table: Table,
  layout: Layout,
  problems: Problems,
  options: ProductFileOptions,
): FileProduct[] {
  const { decimalMark, today = shopDay(new Date()) } = options
  const reader = new ProductReader(table, layout, problems, { decimalMark, today })
  const products: FileProduct[] = []
  // Another shop's rows depend on each other. Ours are read one by one, so that none has to be kept.
  const entries = layout.rules.toProducts?.(
    table.rows.map((row) => reader.toEntry(row)),
    reader,
  )
  const count = (entries ?? table.rows).length
  let done = 0
  function read(entry: Entry): void {
    options.onProgress?.(0.5 + done++ / count / 2)
    const product = reader.toProduct(entry)
    if (product) products.push(product)
  }

  if (entries) entries.forEach(read)
  else {
    for (const row of table.rows) {
      const entry = reader.toEntry(row)
      read(entry)
      reader.keepRestored(entry, row.cells)
    }
  }
  for (const [key, cells] of reader.restored)
    reader.remarksAt(table.headingRow, key).warn('restored', { count: cells })
  return products
}

/** Refuses a file that cannot be read at all. What is wrong with single rows is in the result. */
export async function readProductFile(
  bytes: Uint8Array,
  options: ProductFileOptions = {},
): Promise<ProductFile> {
  const problems = new Problems(options.language)
  const onProgress = (fraction: number): void => options.onProgress?.(fraction / 2)
  const table = await readTable(bytes, countKnownHeadings, problems, { ...options, onProgress })
  const layout = findLayout(table, options.mapping)
  if (holdsCombinations(table.headings) && !layout.places.has('title')) throw problems.refusal('combinations')
  const columns = describeColumns(table, layout)
  const isReadable = checkColumns(table, layout, columns, problems, options.mapping)
  // Most files have no bad row to hand back.
  let rows: Map<number, Cell[]> | undefined
  return {
    ...table.source,
    dialect: layout.dialect,
    headingRow: table.headingRow,
    columns,
    products: isReadable ? readProducts(table, layout, problems, options) : [],
    errors: problems.errors.sort(byRow),
    warnings: problems.warnings.sort(byRow),
    cellsOf(row) {
      rows ??= new Map(table.allRows.map(({ number, cells }) => [number, cells]))
      return rows.get(row)?.map(textOf) ?? []
    },
  }
}

/** The heading of the column that a value comes from, or '' if there is none. */
export function headingOf({ columns }: Pick<ProductFile, 'columns'>, field: ValueField | 'id'): string {
  const key = field === 'id' ? field : sources[field].key
  return columns.find((column) => column.field === key)?.heading ?? ''
}
