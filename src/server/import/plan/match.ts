/** Which product each row is about: the first of id, SKU, barcode and title that the row has decides. */
import { createHash } from 'node:crypto'
import { groupBy } from '@shared/group-by'
import { fold } from '@shared/text'
import type { Db } from '../../platform/database/tables'
import type { FileProduct } from '../file/product-file'
import { findProducts, type KnownProduct } from './known-products'
import type { Finding } from './problems'

export interface Match {
  source: FileProduct
  by: 'id' | 'sku' | 'barcode' | 'title'
  /** Absent for a new product. */
  product?: KnownProduct
  /** The id that a new product from another Hanout shop must get. */
  copyId?: string
  /** The row's cells, less those of an export that nobody edited. */
  values: FileProduct['values']
  empty: FileProduct['empty']
  skuKey: string
  titleKey: string
  error?: Finding
  warning?: Finding
}

function toMatch(source: FileProduct): Match {
  const { id, values, empty } = source
  const skuKey = fold(values.sku ?? '')
  const by = id ? 'id' : skuKey ? 'sku' : values.barcode ? 'barcode' : 'title'
  return { source, by, values, empty, skuKey, titleKey: fold(values.title ?? '') }
}

function keepEditedCells(match: Match): void {
  const { id, exported, values, empty } = match.source
  if (!exported || exported.id !== (id ?? match.product?.id)) return
  match.values = { ...values }
  for (const field of exported.unedited) delete match.values[field]
  match.empty = empty.filter((field) => !exported.unedited.includes(field))
  if (!match.values.sku) match.skuKey = ''
}

/** The same for the same id, so that a second import finds the copy. Should that be deleted, the next in line. */
const copyIdOf = (id: string): string => createHash('sha256').update(id).digest('hex').slice(0, 24)

async function matchIds(db: Db, matches: Match[]): Promise<void> {
  let sought = matches.flatMap((match) => (match.source.id ? [{ match, id: match.source.id }] : []))
  while (sought.length > 0) {
    const found = await findProducts(
      db,
      'id',
      sought.map(({ id }) => id),
    )
    sought = sought.flatMap(({ match, id }) => {
      const [product] = found.get(id) ?? []
      const isOwn = id === match.source.id
      if (isOwn ? !product : product?.isDeleted) return [{ match, id: copyIdOf(id) }]
      if (product) {
        match.product = product
        keepEditedCells(match)
      } else match.copyId = id
      return []
    })
  }
}

async function matchSkus(db: Db, matches: Match[]): Promise<void> {
  const seekers = matches.filter(({ skuKey, product }) => skuKey && skuKey !== product?.skuKey)
  const found = await findProducts(
    db,
    'skuKey',
    seekers.map(({ skuKey }) => skuKey),
  )
  for (const match of seekers) {
    const [owner] = found.get(match.skuKey) ?? []
    if (!owner) continue
    if (!match.product) Object.assign(match, { product: owner, by: 'sku' })
    else {
      const values = { sku: match.values.sku ?? '', title: owner.fields.title }
      match.error = { row: match.source.row, field: 'sku', code: 'sku-taken', values }
    }
  }
}

function settle(match: Match, field: 'barcode' | 'title', candidates: KnownProduct[]): void {
  if (candidates.length <= 1) match.product = candidates[0]
  else {
    const values = { value: match.values[field] ?? '', count: candidates.length }
    match.error = { row: match.source.row, field, code: 'ambiguous', values }
  }
}

/** Colours of one model may share a barcode. Their titles then tell them apart. */
async function matchBarcodes(db: Db, matches: Match[]): Promise<void> {
  const seekers = matches.filter(({ by }) => by === 'barcode')
  if (seekers.length === 0) return
  const found = await findProducts(
    db,
    'barcode',
    seekers.map(({ values }) => values.barcode),
  )
  const inFile = groupBy(matches, ({ values }) => values.barcode)
  const byTitle = groupBy(
    [...found.values()].flat(),
    ({ fields, titleKey }) => `${fields.barcode}\n${titleKey}`,
  )
  for (const match of seekers) {
    const { barcode = '' } = match.values
    const candidates = found.get(barcode) ?? []
    const namesakes = byTitle.get(`${barcode}\n${match.titleKey}`)
    const isSharedInFile = match.titleKey !== '' && inFile.get(barcode)?.length !== 1
    if (!namesakes && isSharedInFile && candidates.length === 1) {
      const values = { barcode, title: candidates[0]?.fields.title ?? '' }
      match.error = { row: match.source.row, field: 'barcode', code: 'barcode-shared', values }
    } else settle(match, 'barcode', namesakes ?? candidates)
  }
}

async function matchTitles(db: Db, matches: Match[]): Promise<void> {
  const seekers = matches.filter(({ product, error }) => !product && !error)
  const found = await findProducts(
    db,
    'titleKey',
    seekers.map(({ titleKey }) => titleKey),
  )
  const titlesWithoutSku = new Set(
    [...found.values()].flat().flatMap((one) => (one.skuKey ? [] : one.titleKey)),
  )
  for (const match of seekers) {
    if (match.by === 'title') settle(match, 'title', found.get(match.titleKey) ?? [])
    else if (titlesWithoutSku.has(match.titleKey)) {
      const values = { title: match.values.title ?? '' }
      match.warning = { row: match.source.row, field: 'title', code: 'same-title', values }
    }
  }
}

export async function matchRows(
  db: Db,
  rows: FileProduct[],
  report: (fraction: number) => void,
): Promise<Match[]> {
  const matches = rows.map(toMatch)
  const steps = [matchIds, matchSkus, matchBarcodes, matchTitles]
  for (const [index, step] of steps.entries()) {
    report(index / steps.length)
    await step(db, matches)
  }
  // An exported row whose id was cleared may still have found its own product.
  for (const match of matches) if (!match.source.id) keepEditedCells(match)
  return matches
}
