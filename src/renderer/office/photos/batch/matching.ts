import type { Product } from '@shared/models'
import { fold, wordsOf } from '@shared/text'
import type { Match } from './batch'
import type { Reading } from './file-names'

type Candidate = Pick<Product, 'id' | 'title' | 'sku' | 'barcode'>

/** A scanner may give a 12-digit UPC as the 13-digit EAN that begins with 0, and the other way round. */
export function spellingsOfBarcode(code: string): string[] {
  if (/^\d{12}$/.test(code)) return [code, `0${code}`]
  return /^0\d{12}$/.test(code) ? [code, code.slice(1)] : [code]
}

function byCode(code: string, products: Candidate[]): Candidate[] {
  const barcodes = spellingsOfBarcode(code)
  const exact = products.filter(
    ({ sku, barcode }) => (sku && fold(sku) === fold(code)) || (barcode && barcodes.includes(barcode)),
  )
  // Whole words and numbers are compared, so `KT-1` is never `KT-10`.
  return exact.length > 0 ? exact : products.filter(({ sku }) => sku && wordsOf(sku) === wordsOf(code))
}

const matchOf = (products: Candidate[], isTrusted: boolean): Match => {
  const productIds = [...new Set(products.map(({ id }) => id))]
  return { productIds, isSure: isTrusted && productIds.length === 1 }
}

export const matchBarcode = (code: string, products: Candidate[]): Match =>
  matchOf(byCode(code, products), true)

/** Sure only when every reading that can be trusted means one and the same product. */
export function matchName(readings: Reading[], products: Candidate[]): Match & { position?: number } {
  const found = readings.flatMap(({ name, position, trust }) => {
    const words = wordsOf(name)
    const coded = byCode(name, products).map((product) => ({
      product,
      position,
      isTrusted: trust !== 'hint',
    }))
    const titled = products.filter(({ title }) => wordsOf(title) === words)
    return [...coded, ...titled.map((product) => ({ product, position, isTrusted: trust === 'sure' }))]
  })
  const trusted = found.filter(({ isTrusted }) => isTrusted)
  const best = trusted.length > 0 ? trusted : found
  const position = best.find((one) => one.position !== undefined)?.position
  return {
    ...matchOf(
      best.map(({ product }) => product),
      trusted.length > 0,
    ),
    position,
  }
}
