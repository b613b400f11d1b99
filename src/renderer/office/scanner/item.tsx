import type { ReactNode } from 'react'
import { ColorName } from '../product-form/color-name'
import { Thumbnail } from '../ui/thumbnail'
import styles from './station.module.css'

interface ItemProps {
  item: { title: string; picture: string | null; sku: string | null; barcode: string | null }
  colors?: (string | null)[]
  size?: number
  children?: ReactNode
}

/** What someone at a shelf knows a product by. */
export function Item({
  item: { title, picture, sku, barcode },
  colors = [],
  size = 36,
  children,
}: ItemProps) {
  return (
    <span className={styles.item}>
      <Thumbnail folder="products" file={picture} size={size} />
      <span>
        <bdi className={styles.title}>{title}</bdi>
        <span className={styles.details}>
          {colors.map((color) => color && <ColorName key={color} color={color} />)}
          {sku && <bdi>{sku}</bdi>}
          {barcode && <bdi>{barcode}</bdi>}
          {children}
        </span>
      </span>
    </span>
  )
}
