import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Named } from '@shared/models'
import styles from './sub-category-links.module.css'

export function SubCategoryLinks({ subCategories, chosenId }: { subCategories: Named[]; chosenId?: string }) {
  const { t } = useTranslation('storefront')
  if (subCategories.length === 0) return null

  return (
    <nav className={styles.links} aria-label={t('subCategories.label')}>
      <Link to={{ search: '' }} aria-current={chosenId === undefined}>
        {t('subCategories.all')}
      </Link>
      {subCategories.map(({ id, name }) => (
        <Link key={id} to={{ search: `sub=${id}` }} aria-current={id === chosenId}>
          <bdi>{name}</bdi>
        </Link>
      ))}
    </nav>
  )
}
