import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Named } from '@shared/models'
import type { SortName } from '../search/search'
import { groupSearch } from './group-search'
import styles from './sub-category-links.module.css'

interface SubCategoryLinksProps {
  subCategories: Named[]
  chosenId?: string
  sort: SortName
}

export function SubCategoryLinks({ subCategories, chosenId, sort }: SubCategoryLinksProps) {
  const { t } = useTranslation('storefront')
  if (subCategories.length === 0) return null

  return (
    <nav className={styles.links} aria-label={t('subCategories.label')}>
      <Link to={{ search: groupSearch(undefined, sort) }} aria-current={chosenId === undefined}>
        {t('subCategories.all')}
      </Link>
      {subCategories.map(({ id, name }) => (
        <Link key={id} to={{ search: groupSearch(id, sort) }} aria-current={id === chosenId}>
          <bdi>{name}</bdi>
        </Link>
      ))}
    </nav>
  )
}
