/** Asks the shop for the products that a batch's names and barcodes could mean. */
import { limits } from '@shared/limits'
import type { Product } from '@shared/models'
import { wordsOf } from '@shared/text'
import { api } from '../../api'
import { destinationOf, type Photo } from './batch'
import type { BatchStore } from './batch-store'
import { guessOf, readingsOf } from './file-names'
import { matchBarcode, matchName, spellingsOfBarcode } from './matching'

// Keeps a request's address short enough for any server, with Arabic titles too.
const valuesPerRequest = 20
const photosPerRound = 40

async function productsWith(
  field: 'id' | 'skuWords' | 'titleWords' | 'barcode',
  values: string[],
): Promise<Product[]> {
  const wanted = [...new Set(values)].filter(Boolean)
  const products: Product[] = []
  for (let start = 0; start < wanted.length; start += valuesPerRequest) {
    const filters = { [field]: wanted.slice(start, start + valuesPerRequest) }
    products.push(...(await api.products.list({ filters, limit: limits.pageSize.max })).items)
  }
  return products
}

export async function productsCoded(codes: string[]): Promise<Product[]> {
  const barcodes = codes.filter((code) => /^\S{8,}$/.test(code)).flatMap(spellingsOfBarcode)
  return (
    await Promise.all([productsWith('skuWords', codes.map(wordsOf)), productsWith('barcode', barcodes)])
  ).flat()
}

export const needsLookUp = ({ byName, byBarcode, seen, refusal }: Photo): boolean =>
  !refusal && (!byName || (Boolean(seen?.barcode) && !byBarcode))

/** Matches the next few photos that have not been. */
export async function lookUpSome(store: BatchStore): Promise<void> {
  const photos = store.current().photos.filter(needsLookUp).slice(0, photosPerRound)
  const names = photos.flatMap(({ path, byName }) => (byName ? [] : readingsOf(path).map(({ name }) => name)))
  const barcodes = photos.flatMap(({ seen }) => seen?.barcode ?? [])
  const products = (
    await Promise.all([
      productsCoded([...names, ...barcodes]),
      productsWith('titleWords', names.map(wordsOf)),
    ])
  ).flat()

  if (products.length > 0) await store.mergeDestinations(products.map(destinationOf))
  await store.noteProgress(
    photos.map(({ id }) => id),
    (photo) => {
      // A barcode that was read during the request waits for the next round.
      const barcode = barcodes.find((asked) => asked === photo.seen?.barcode)
      const byBarcode = barcode ? matchBarcode(barcode, products) : undefined
      if (photo.byName) return { byBarcode }
      const { position, ...byName } = matchName(readingsOf(photo.path), products)
      return {
        byName,
        byBarcode,
        position: byName.productIds.length > 0 ? position : guessOf(photo.path).position,
      }
    },
  )
}

/** Products may have changed since they were matched, and an undo takes pictures off them. */
export async function refreshDestinations(store: BatchStore): Promise<void> {
  const ids = Object.values(store.current().destinations).flatMap(({ id, draft }) => (draft ? [] : id))
  await store.mergeDestinations((await productsWith('id', ids)).map(destinationOf))
}
