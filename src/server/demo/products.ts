import type { Language } from '@shared/languages'
import type { Product, ProductStatus } from '@shared/models'
import { toCentimes } from '@shared/money'
import { type Dice, nth } from './choices'
import type { Shelf } from './taxonomy'
import { beforeFirstOrder, madeAt } from './timeline'

/** The newest products open the storefront, so all of these are on sale and in English. */
const showcaseSize = 24

/** An EAN-13 in the range that is kept for a shop's own use, so that it is no real product's. */
function barcodeOf(index: number): string {
  const digits = `200${String(index + 1).padStart(9, '0')}`
  const sum = Array.from(digits, Number).reduce(
    (total, digit, place) => total + digit * (place % 2 ? 3 : 1),
    0,
  )
  return `${digits}${(10 - (sum % 10)) % 10}`
}

/** As price tags have it: 1,299 and not 1,304. */
const tagPrice = (dirhams: number): number => Math.round(dirhams / 10) * 10 - 1

/** In percent. Products go round this list. */
const discounts = [20, 0, 0, 0, 50, 30, 0, 0, 0, 0, 0, 15, 0, 0, 0, 0, 0]

function pricesAround(usualDirhams: number, discount: number, dice: Dice) {
  const fullDirhams = tagPrice((usualDirhams * dice.between(88, 115)) / 100)
  const dirhams = Math.floor((fullDirhams * (100 - discount)) / 100)
  return {
    priceCentimes: toCentimes(dirhams),
    compareAtCentimes: discount > 0 ? toCentimes(fullDirhams) : null,
    costCentimes: toCentimes((dirhams * dice.between(55, 80)) / 100),
    vatRate: null,
  }
}

function stockLeft(dice: Dice): number {
  if (dice.chance(0.07)) return 0
  return dice.chance(0.12) ? dice.between(1, 5) : dice.between(6, 140)
}

function statusOf(index: number): ProductStatus {
  if (index < showcaseSize) return 'active'
  if (index % 19 === 0) return 'draft'
  return index % 37 === 0 ? 'archived' : 'active'
}

/** The `turn`th product of a shelf. No two of a shelf have the same title. */
function describe(shelf: Shelf, turn: number, language: Language, discount: number, dice: Dice) {
  const { department, kind } = shelf
  const place = department.kinds.indexOf(kind)
  const brand = nth(shelf.brands, turn + place)
  const range = nth(department.ranges, turn + 2 * place)
  const series = Math.floor(turn / department.ranges.length)
  const model = `${brand.name} ${range}${series > 0 ? ` ${series + 1}` : ''}`
  const [version, usualDirhams] = dice.pick(kind.versions)
  const noun = kind.noun[language]
  return {
    brand,
    brandId: brand.id,
    title: language === 'en' ? `${model} ${noun}, ${version}` : `${noun} ${model} ${version}`,
    description: `${kind.pitch[language]} ${dice.pick(department.sellingPoints)[language]}`,
    ...pricesAround(usualDirhams, discount, dice),
  }
}

/** Each turn leads with the next colour, so that neighbours in a list look different. */
function looksOf({ department, kind, pictures }: Shelf, turn: number): Pick<Product, 'colors' | 'pictures'> {
  const shown = department.sellsByColor ? kind.colors.length : 1
  const places = Array.from({ length: shown }, (_, offset) => (turn + offset) % kind.colors.length)
  // The close-up shows the kind's first colour.
  const closeUp = places.includes(0) ? pictures.slice(kind.colors.length) : []
  return {
    colors: department.sellsByColor ? places.map((place) => nth(kind.colors, place)) : [],
    pictures: [...places.map((place) => nth(pictures, place)), ...closeUp],
  }
}

/** Newest first, dealt round the departments. Nothing is sold or rated yet. */
export function makeProducts(count: number, departments: Shelf[][], now: Date, dice: Dice): Product[] {
  return Array.from({ length: count }, (_, index) => {
    const shelves = nth(departments, index)
    const round = Math.floor(index / departments.length)
    const shelf = nth(shelves, round)
    const turn = Math.floor(round / shelves.length)
    const { department, subCategory } = shelf
    const language = index < showcaseSize ? 'en' : dice.pick<Language>(['en', 'en', 'en', 'en', 'fr', 'ar'])
    return {
      status: statusOf(index),
      sku: `${department.skuPrefix}-${String(round + 1).padStart(5, '0')}`,
      barcode: barcodeOf(index),
      categoryId: department.id,
      category: { id: department.id, name: department.name },
      subCategoryIds: [subCategory.id],
      subCategories: [subCategory],
      quantity: index < showcaseSize ? dice.between(3, 60) : stockLeft(dice),
      sold: 0,
      ratingAverage: null,
      ratingCount: 0,
      ...madeAt(beforeFirstOrder(now, (index + 1) / count)),
      ...describe(shelf, turn, language, nth(discounts, index), dice),
      ...looksOf(shelf, turn),
    }
  })
}
