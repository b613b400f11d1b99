import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { useLanguage } from '@renderer/locales/use-language'
import { groupPath } from '../paths'
import { percentOff } from '../products/discount'
import { Icon } from '../ui/icon'
import { Picture } from '../ui/picture'
import styles from './banner.module.css'
import type { Advert } from './layout'
import { inSentence, type Shelf } from './shelves'
import { useAdvertWording, type WordedAdvert } from './use-advert-wording'

/** The deepest discount that can be bought from these shelves. */
function useBestOffer(shelves: Shelf[]): WordedAdvert | undefined {
  const { t } = useTranslation('storefront')
  const language = useLanguage()
  const [best] = shelves
    .flatMap(({ category, products }) =>
      products.map((product) => ({ category, product, percent: percentOff(product) })),
    )
    .filter(({ product, percent }) => percent > 0 && product.quantity > 0)
    .sort((a, b) => b.percent - a.percent)
  if (!best) return undefined

  const { category, product, percent } = best
  return {
    path: category ? groupPath('categories', category.id) : '/products',
    title: category
      ? t('home.saleIn', { percent, name: inSentence(language, category.name) })
      : t('home.sale', { percent }),
    text: '',
    picture: product.pictures[0] ?? null,
  }
}

/** The shop's own banner, or else the best offer on the shelves above it, or else nothing. */
export function Banner({ advert, shelves }: { advert: Advert | null; shelves: Shelf[] }) {
  const { t } = useTranslation('storefront')
  const word = useAdvertWording()
  const bestOffer = useBestOffer(shelves)
  const banner = advert ? word(advert) : bestOffer
  if (!banner) return null

  return (
    <Link to={banner.path} className={styles.banner}>
      <div>
        <p className={styles.claim}>
          <bdi>{banner.title}</bdi>
        </p>
        {banner.text && (
          <p className={styles.text}>
            <bdi>{banner.text}</bdi>
          </p>
        )}
        <span className={styles.action}>
          {t(advert ? 'home.shopNow' : 'home.seeOffers')}
          <Icon name="next" />
        </span>
      </div>
      {banner.picture && (
        <div className={styles.picture}>
          <Picture folder="products" file={banner.picture} sizes="(min-width: 768px) 150px, 100px" />
        </div>
      )}
    </Link>
  )
}
