import type { Product } from '@shared/models'
import { Skeleton } from '../ui/loaded'
import { ProductCard } from './product-card'
import styles from './product-grid.module.css'

export function ProductGrid({ products }: { products: Product[] }) {
  return (
    <ul className={styles.grid}>
      {products.map((product) => (
        <li key={product.id}>
          <ProductCard product={product} />
        </li>
      ))}
    </ul>
  )
}

export function ProductGridSkeleton({ count }: { count: number }) {
  return (
    <div className={styles.grid}>
      {Array.from({ length: count }, (_, index) => (
        <Skeleton key={index} height="var(--card-height)" />
      ))}
    </div>
  )
}
