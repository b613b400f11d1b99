import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import controls from './controls.module.css'

/** The way on from a page that has nothing to show. */
export function BrowseAllLink() {
  const { t } = useTranslation('storefront')
  return (
    <Link to="/products" className={controls.button}>
      {t('browseAll')}
    </Link>
  )
}
