import { idPattern } from '@shared/ids'
import type { DecimalMark } from '@shared/numbers'
import { type Cell, isBlank, type Row, textOf } from '../../sheets/cells'
import { isConversionOf } from '../../sheets/conversions'
import { noRemarks, type Problems, type Remarks } from '../../sheets/problems'
import { decimalMarkIn, type NumberStyle } from '../../sheets/read-numbers'
import { checkCell } from '../../sheets/read-text'
import type { Table } from '../../sheets/table'
import type { Layout } from './columns'
import type { ColumnKey, DialectContext, Entry } from './dialects/dialect'
import * as readers from './field-readers'
import type { FileProduct, ProductValues, ValueField } from './product-file'
import { applySale, type ReadCell } from './sales'
import { readStamp, type StampedField, stampedId, stateOf } from './stamp'

type Sources = {
  [Field in ValueField]: { key: StampedField; reader: readers.Reader<ProductValues[Field]> }
}

/** The column that each value comes from, and how it is read. */
export const sources: Sources = {
  sku: { key: 'sku', reader: readers.readCode },
  barcode: { key: 'barcode', reader: readers.readBarcode },
  title: { key: 'title', reader: readers.readTitle },
  description: { key: 'description', reader: readers.readDescription },
  priceCentimes: { key: 'price', reader: readers.readPrice },
  compareAtCentimes: { key: 'compareAtPrice', reader: readers.readAmountOrZero },
  costCentimes: { key: 'cost', reader: readers.readAmountOrZero },
  vatRate: { key: 'vatRate', reader: readers.readVatRate },
  quantity: { key: 'quantity', reader: readers.readQuantity },
  status: { key: 'status', reader: readers.readStatus },
  category: { key: 'category', reader: readers.readName },
  subCategories: { key: 'subCategories', reader: readers.readSubCategories },
  brand: { key: 'brand', reader: readers.readName },
  colors: { key: 'colors', reader: readers.readColors },
  pictures: { key: 'pictures', reader: readers.readPictures },
}
const valueSources = (Object.keys(sources) as ValueField[]).map((field) => ({ field, ...sources[field] }))
type ValueSource = (typeof valueSources)[number]

const numberKeys = [
  'price',
  'salePrice',
  'compareAtPrice',
  'cost',
  'quantity',
  'discountAmount',
  'discountPercent',
] as const
const placeholder = /^\s*(?:[-–—]+|n\/a|null)\s*$/i

/** In a price or a stock, a dash may as well mean zero, so there it is an error. */
const standsForNothing = (key: ColumnKey, cell?: Cell): boolean =>
  key !== 'price' && key !== 'quantity' && typeof cell === 'string' && placeholder.test(cell)

/** A column's own numbers tell its decimal mark; failing that, those of the whole file. */
function numberStyles(
  { rows }: Table,
  { places }: Layout,
  chosen?: DecimalMark,
): Map<ColumnKey, NumberStyle> {
  const seen = numberKeys.map((key) => {
    const place = places.get(key)
    return {
      key,
      mark: place === undefined ? undefined : decimalMarkIn(rows.map(({ cells }) => cells[place] ?? '')),
    }
  })
  const [first, ...others] = new Set(seen.flatMap(({ mark }) => mark ?? []))
  const common = others.length === 0 ? first : undefined
  return new Map(seen.map(({ key, mark }) => [key, { seen: mark ?? common, chosen }]))
}

/** `Kitchen > Teapots` names a category and a sub-category. */
function splitCategoryPath({ cells }: Entry): void {
  if (typeof cells.category !== 'string' || !cells.category.includes('>')) return
  const names = cells.category.split('>').filter((name) => name.trim() !== '')
  cells.category = names[0]
  if (names.length > 1) cells.subCategories ??= names.at(-1)
}

/** Reads the rows of one file. */
export class ProductReader implements DialectContext {
  readonly headingRow: number
  /** How many cells of each column a spreadsheet had converted. */
  readonly restored = new Map<ColumnKey, number>()
  private readonly numbers: Map<ColumnKey, NumberStyle>
  private readonly mapped: ValueSource[]
  /** Each column's remarks are made once, and are of the row that is being read. */
  private readonly readings = new Map<ColumnKey, readers.Reading>()
  private row = 0

  constructor(
    private readonly table: Table,
    private readonly layout: Layout,
    private readonly problems: Problems,
    private readonly options: { decimalMark?: DecimalMark; today: string },
  ) {
    this.headingRow = table.headingRow
    this.numbers = numberStyles(table, layout, options.decimalMark)
    this.mapped = valueSources.filter(
      ({ field, key }) => this.isMapped(key) || (field === 'compareAtCentimes' && this.isMapped('salePrice')),
    )
  }

  isMapped = (key: ColumnKey): boolean => this.layout.places.has(key)

  remarksAt = (row: number, key?: ColumnKey): Remarks => {
    const place = key && this.layout.places.get(key)
    return this.problems.at(row, place === undefined ? '' : this.table.headings[place])
  }

  toEntry({ number, cells }: Row): Entry {
    const entry: Entry = { row: number, cells: {} }
    const isOurs = this.layout.dialect === 'hanout'
    for (const [key, place] of this.layout.places) {
      const cell = cells[place]
      if (!isBlank(cell) && (isOurs || !standsForNothing(key, cell))) entry.cells[key] = cell
    }
    return entry
  }

  /** Writes the cells that were put back into the row itself, which staff may download to mend. */
  keepRestored({ cells }: Entry, row: Cell[]): void {
    if (!this.isMapped('stamp')) return
    for (const [key, place] of this.layout.places) row[place] = cells[key] ?? row[place] ?? ''
  }

  /** Nothing for a row with an error, or with nothing in the columns that are read. */
  toProduct(entry: Entry): FileProduct | undefined {
    const { row, cells } = entry
    const errorsBefore = this.problems.errors.length
    const exported = this.readExported(entry)
    const id = this.readId(entry)
    const unedited: ColumnKey[] | undefined = exported?.unedited.map((field) => sources[field].key)
    this.row = row
    if (this.layout.dialect !== 'hanout') splitCategoryPath(entry)

    const read: ReadCell = (key, reader) => {
      const cell = cells[key]
      if (cell === undefined) return undefined
      // What the shop itself wrote is never held against the file.
      const reading = unedited?.includes(key)
        ? { ...this.readingOf(key), remarks: noRemarks }
        : this.readingOf(key)
      return checkCell(cell, reading.remarks) ? reader(cell, reading) : undefined
    }

    const values: Partial<ProductValues> = {}
    for (const { field, key } of valueSources) if (cells[key] !== undefined) readValue(values, field, read)
    if (values.compareAtCentimes === 0) values.compareAtCentimes = null
    applySale(values, entry, read, this.options.today)
    if (this.problems.errors.length > errorsBefore) return undefined
    if (!id && !exported && Object.keys(values).length === 0) return this.remarksAt(row).warn('nothing-read')

    const empty = this.mapped
      .filter(({ field, key }) => cells[key] === undefined && !(field in values))
      .map(({ field }) => field)
    const product: FileProduct = { row, values, empty }
    if (id) product.id = id
    if (exported) product.exported = exported
    return product
  }

  private readingOf(key: ColumnKey): readers.Reading {
    let reading = this.readings.get(key)
    if (!reading) {
      const remarks: Remarks = {
        fail: (code, details) => this.remarksAt(this.row, key).fail(code, details),
        warn: (code, details) => this.remarksAt(this.row, key).warn(code, details),
      }
      reading = { dialect: this.layout.dialect, numbers: this.numbers.get(key) ?? {}, remarks }
      this.readings.set(key, reading)
    }
    return reading
  }

  private readId({ row, cells }: Entry): string | undefined {
    if (cells.id === undefined) return undefined
    const value = textOf(cells.id)
    return idPattern.test(value)
      ? value.toLowerCase()
      : this.remarksAt(row, 'id').fail('not-an-id', { value })
  }

  /** Compares a row with its stamp, and puts back the cells that a spreadsheet converted. */
  private readExported(entry: Entry): FileProduct['exported'] {
    const { row, cells } = entry
    if (!this.isMapped('stamp')) return undefined
    if (!this.isMapped('id')) cells.id = stampedId(cells.stamp)
    // A row without an id is meant as a new one, whatever was copied or dragged into its stamp.
    const remarks = cells.id === undefined ? noRemarks : this.remarksAt(row, 'stamp')
    if (cells.stamp === undefined) return remarks.warn('no-stamp')
    const stamp = readStamp(cells.stamp)
    if (!stamp) return remarks.fail('stamp-altered')
    if (cells.id !== undefined && textOf(cells.id).toLowerCase() !== stamp.id) {
      if (!isConversionOf(stamp.id, cells.id)) return remarks.fail('stamp-of-another')
      cells.id = stamp.id
    }

    const keepsText = this.table.source.format === 'xlsx'
    const unedited = this.mapped.filter(({ key }) => {
      if (isSetElsewhere(key, entry)) return false
      const cell = cells[key] ?? ''
      const state = stateOf(stamp, key, cell, keepsText)
      if (state.is === 'converted') {
        cells[key] = state.original
        if (textOf(cell) !== state.original) this.restored.set(key, (this.restored.get(key) ?? 0) + 1)
      }
      return state.is !== 'edited'
    })
    return { id: stamp.id, unedited: unedited.map(({ field }) => field) }
  }
}

/** A sale price added to an export changes both prices, though neither of their cells was touched. */
const isSetElsewhere = (key: StampedField, { cells }: Entry): boolean =>
  cells.salePrice !== undefined && (key === 'price' || key === 'compareAtPrice')

function readValue<Field extends ValueField>(
  values: Partial<ProductValues>,
  field: Field,
  read: ReadCell,
): void {
  const { key, reader } = sources[field]
  const value = read(key, reader)
  if (value !== undefined && value !== '') values[field] = value
}
