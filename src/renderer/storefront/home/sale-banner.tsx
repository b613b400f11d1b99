import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { groupPath } from '../paths'
import { percentOff } from '../products/discount'
import { Icon } from '../ui/icon'
import { Picture } from '../ui/picture'
import styles from './sale-banner.module.css'
import { inSentence, type Shelf } from './shelves'

/** Advertises the deepest discount that can be bought from the shelves above it. Without one there is no banner. */
export function SaleBanner({ shelves }: { shelves: Shelf[] }) {
  const { t } = useTranslation('storefront')
  const [best] = shelves
    .flatMap(({ category, products }) =>
      products.map((product) => ({ category, product, percent: percentOff(product) })),
    )
    .filter(({ product, percent }) => percent > 0 && product.quantity > 0)
    .sort((a, b) => b.percent - a.percent)
  if (!best) return null

  const { category, product, percent } = best
  return (
    <Link to={category ? groupPath('categories', category.id) : '/products'} className={styles.banner}>
      <div>
        <p className={styles.claim}>
          {category
            ? t('home.saleIn', { percent, name: inSentence(category.name) })
            : t('home.sale', { percent })}
        </p>
        <span className={styles.action}>
          {t('home.seeOffers')}
          <Icon name="next" />
        </span>
      </div>
      {product.pictures.length > 0 && (
        <div className={styles.picture}>
          <Picture folder="products" file={product.pictures[0]} sizes="150px" />
        </div>
      )}
    </Link>
  )
}
