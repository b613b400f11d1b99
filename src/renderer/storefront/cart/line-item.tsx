import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { colorNameIn } from '@shared/colors'
import type { CartLine, OrderLine } from '@shared/models'
import { useLanguage } from '@renderer/locales/use-language'
import { productPath } from '../paths'
import { Picture } from '../ui/picture'
import { useMoney } from '../ui/use-money'
import styles from './line-item.module.css'

type Line = Pick<OrderLine, 'productId' | 'title' | 'picture' | 'color' | 'quantity' | 'unitCentimes'>

export const asLine = ({ product, ...line }: CartLine): Line => ({
  ...line,
  productId: product.id,
  title: product.title,
  picture: product.pictures[0] ?? null,
})

/** One line of a cart or an order. Its children are the controls that change it. */
export function LineItem({ line, children }: { line: Line; children?: ReactNode }) {
  const language = useLanguage()
  const money = useMoney()
  const { color, quantity, unitCentimes } = line
  return (
    <li className={styles.line} data-editable={Boolean(children)}>
      <div className={styles.picture}>
        <Picture folder="products" file={line.picture} sizes="96px" />
      </div>
      <div className={styles.words}>
        <Link to={productPath(line.productId)} className={styles.title}>
          <bdi>{line.title}</bdi>
        </Link>
        <b className={styles.amount}>{money(unitCentimes * quantity)}</b>
        <p className={styles.details}>
          {color && (
            <span className={styles.color}>
              <span className={styles.dot} style={{ background: color }} />
              <bdi>{colorNameIn(language, color)}</bdi>
            </span>
          )}
          {quantity > 1 && (
            <span>
              {quantity} × {money(unitCentimes)}
            </span>
          )}
        </p>
        {children && <div className={styles.controls}>{children}</div>}
      </div>
    </li>
  )
}
