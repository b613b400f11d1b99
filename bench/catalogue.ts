/** The made-up products that the peer is measured on. */
import { toDirhams } from '@shared/money'

export interface MadeProduct {
  title: string
  sku: string
  priceCentimes: number
  quantity: number
  category: string
  brand: string
}

const materials = 'Copper Cedar Wool Clay Linen Brass Leather Glass Silver Wicker'.split(' ')
const things = 'Teapot Lantern Tray Basket Bowl Stool Mirror'.split(' ')

export function catalogueOf(count: number): MadeProduct[] {
  return Array.from({ length: count }, (_, index) => {
    const number = String(index + 1).padStart(6, '0')
    return {
      title: `${materials[index % materials.length]} ${things[index % things.length]} ${number}`,
      sku: `SKU-${number}`,
      priceCentimes: 500 + ((index * 37) % 9500),
      quantity: 1000 + (index % 500),
      category: `Category ${(index % 20) + 1}`,
      brand: `Brand ${(index % 30) + 1}`,
    }
  })
}

export function toCsv(products: MadeProduct[]): string {
  const lines = products.map(({ title, sku, priceCentimes, quantity, category, brand }) =>
    [title, sku, toDirhams(priceCentimes).toFixed(2), quantity, category, brand].join(','),
  )
  return ['title,sku,price,quantity,category,brand', ...lines].join('\n')
}
