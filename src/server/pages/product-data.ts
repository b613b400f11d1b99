import type { Product } from '@shared/models'
import { toDirhams } from '@shared/money'
import { picturePath } from '@shared/pictures'
import { productPath } from '@shared/storefront-paths'

/** A product as schema.org describes it. What it lacks is undefined, and so left out of the JSON. */
export function productData(product: Product, origin: string): object {
  const { brand, ratingAverage, ratingCount } = product
  return {
    '@context': 'https://schema.org',
    '@type': 'Product',
    name: product.title,
    description: product.description || undefined,
    image: product.pictures.map((file) => origin + picturePath('products', file)),
    sku: product.sku ?? undefined,
    category: product.category?.name,
    brand: brand ? { '@type': 'Brand', name: brand.name } : undefined,
    aggregateRating: ratingAverage
      ? {
          '@type': 'AggregateRating',
          ratingValue: Number(ratingAverage.toFixed(1)),
          reviewCount: ratingCount,
        }
      : undefined,
    offers: {
      '@type': 'Offer',
      url: origin + productPath(product.id),
      price: toDirhams(product.priceCentimes).toFixed(2),
      priceCurrency: 'MAD',
      availability: `https://schema.org/${product.quantity > 0 ? 'InStock' : 'OutOfStock'}`,
    },
  }
}
