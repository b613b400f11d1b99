/** Which dialect a file is in, and which of its columns holds what. */
import { idPattern } from '@shared/ids'
import { type Dialect, type FileField, fileFields } from '@shared/product-files'
import { isBlank, textOf } from '../../sheets/cells'
import type { Problems } from '../../sheets/problems'
import type { Table } from '../../sheets/table'
import type { ColumnKey, DialectRules } from './dialects/dialect'
import { own } from './dialects/own'
import { prestashop } from './dialects/prestashop'
import { shopify } from './dialects/shopify'
import { woocommerce } from './dialects/woocommerce'
import type { FileColumn, ProductFileOptions } from './product-file'
import { stampedId } from './stamp'

const otherShops = [shopify, woocommerce, prestashop]

export interface Layout {
  dialect: Dialect
  rules: DialectRules
  /** Each key's column, from 0. */
  places: Map<ColumnKey, number>
}

/** Another shop's headings must also explain the file at least as well as everyday ones do. */
function rulesFor(headings: string[]): DialectRules {
  const everyday = own.vocabulary.keysOf(headings).size
  const fits = ({ vocabulary, recognises }: DialectRules): boolean => {
    const keys = vocabulary.keysOf(headings)
    return recognises(keys, headings) && keys.size >= everyday
  }
  return otherShops.find(fits) ?? own
}

export const countKnownHeadings = (headings: string[]): number =>
  rulesFor(headings).vocabulary.keysOf(headings).size

const isField = (key: ColumnKey): key is FileField => fileFields.some((field) => field === key)

/** Of several columns for one key, one that holds something wins, then the surest heading. */
function guessPlaces({ headings, rows }: Table, { vocabulary }: DialectRules): Layout['places'] {
  const candidates = headings.flatMap((heading, index) => {
    const match = vocabulary.match(heading)
    return match ? { ...match, index, isEmpty: rows.every(({ cells }) => isBlank(cells[index])) } : []
  })
  candidates.sort((a, b) => Number(a.isEmpty) - Number(b.isEmpty) || a.rank - b.rank)
  const places: Layout['places'] = new Map()
  for (const { key, index } of candidates) if (!places.has(key)) places.set(key, index)

  // A sheet's own row numbers are no ids, and stamps are still stamps under another heading.
  const id = places.get('id')
  const holdsIds = id !== undefined && rows.some(({ cells }) => idPattern.test(textOf(cells[id])))
  const stamp = rows[0]?.cells.findIndex((cell) => stampedId(cell)) ?? -1
  if (stamp >= 0) places.set('stamp', stamp)
  if (!holdsIds && !places.has('stamp')) places.delete('id')
  return places
}

export function findLayout(table: Table, mapping: ProductFileOptions['mapping'] = {}): Layout {
  const rules = rulesFor(table.headings)
  const places = guessPlaces(table, rules)
  const isOurs = places.has('stamp') || places.has('id')

  for (const [key, index] of places) if (isField(key) && index in mapping) places.delete(key)
  for (const [index, field] of Object.entries(mapping)) {
    if (field && Number(index) < table.headings.length) places.set(field, Number(index))
  }
  return { dialect: isOurs ? 'hanout' : rules.name, rules, places }
}

const samplesMax = 3

export function describeColumns({ headings, rows }: Table, { places }: Layout): FileColumn[] {
  const first = rows.slice(0, 200)
  return headings.map((heading, index) => {
    const keys = [...places].filter(([, place]) => place === index).map(([key]) => key)
    const field = keys.find(isField) ?? null
    const samples = first.map(({ cells }) => textOf(cells[index]).slice(0, 80)).filter(Boolean)
    return {
      index,
      heading,
      field,
      isStructural: !field && keys.length > 0,
      samples: samples.slice(0, samplesMax),
    }
  })
}

/** Says what a glance at the result would not show. Gives whether rows can be told apart at all. */
export function checkColumns(
  { headingRow }: Table,
  { dialect, rules, places }: Layout,
  columns: FileColumn[],
  problems: Problems,
  mapping: ProductFileOptions['mapping'] = {},
): boolean {
  if (!(['id', 'sku', 'barcode', 'title'] as const).some((key) => places.has(key))) {
    const value = columns.map(({ heading }) => heading).join(', ')
    problems.at(headingRow).fail(headingRow === 0 ? 'no-headings' : 'no-key-column', { value })
    return false
  }
  if (dialect === 'hanout' && !places.has('stamp')) problems.at(headingRow).warn('no-stamps')

  for (const { index, heading, field, isStructural, samples } of columns) {
    const remarks = problems.at(headingRow, heading)
    if (field === 'price' && /(\b|_)ht\b|excl/i.test(heading)) remarks.warn('tax-excluded')
    if (field && /[$€£]|(\b|_)(usd|eur)\b/i.test(heading)) remarks.warn('currency-heading')
    if (field || isStructural || samples.length === 0 || index in mapping) continue
    // Exports have many columns that nobody expects to be read.
    const rival = columns.find((other) => other.field && other.field === rules.vocabulary.match(heading)?.key)
    if (rival && (rules === own || rival.heading === heading))
      remarks.warn('rival-column', { other: rival.heading })
    else if (dialect === 'own') remarks.warn('column-left-out')
  }
  return true
}
