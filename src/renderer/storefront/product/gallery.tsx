import { useTranslation } from 'react-i18next'
import { Picture } from '../ui/picture'
import { useCarousel } from '../ui/use-carousel'
import styles from './gallery.module.css'

const sizes = '(min-width: 768px) 480px, 92vw'

export function Gallery({ title, pictures }: { title: string; pictures: string[] }) {
  const { t } = useTranslation('storefront')
  const { viewport, shown, show } = useCarousel()
  return (
    <div className={styles.gallery}>
      <div ref={viewport} className={styles.viewport}>
        <div className={styles.slides}>
          {pictures.length === 0 && <Picture folder="products" file={null} sizes={sizes} />}
          {pictures.map((file, index) => (
            <div key={index} aria-hidden={index !== shown}>
              <Picture folder="products" file={file} sizes={sizes} alt={title} eager={index === 0} />
            </div>
          ))}
        </div>
      </div>
      {pictures.length > 1 && (
        <div className={styles.thumbnails}>
          {pictures.map((file, index) => (
            <button
              key={index}
              type="button"
              aria-label={t('product.picture', { number: index + 1, total: pictures.length })}
              aria-current={index === shown}
              onClick={() => show(index)}
            >
              <Picture folder="products" file={file} sizes="64px" />
            </button>
          ))}
        </div>
      )}
    </div>
  )
}
