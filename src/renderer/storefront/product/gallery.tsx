import { useTranslation } from 'react-i18next'
import { Picture } from '../ui/picture'
import { useSlides } from '../ui/use-slides'
import styles from './gallery.module.css'

const sizes = '(min-width: 992px) 480px, (min-width: 576px) 46vw, 92vw'

export function Gallery({ title, pictures }: { title: string; pictures: string[] }) {
  const { t } = useTranslation('storefront')
  const { trackProps, shown, show } = useSlides(pictures.length)
  return (
    <div className={styles.gallery}>
      <div role="group" aria-label={t('product.pictures')} tabIndex={0} {...trackProps}>
        {pictures.length === 0 && <Picture folder="products" file={null} sizes={sizes} />}
        {pictures.map((file, index) => (
          <div key={index} aria-hidden={index !== shown}>
            <Picture folder="products" file={file} sizes={sizes} alt={title} eager={index === 0} />
          </div>
        ))}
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
