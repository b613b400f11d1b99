import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import styles from './page-heading.module.css'
import { usePageTitle } from './use-page-title'

interface PageHeadingProps {
  title: string
  productCount?: number
  /** Controls that stand beside the title. */
  children?: ReactNode
}

export function PageHeading({ title, productCount, children }: PageHeadingProps) {
  const { t } = useTranslation('storefront')
  usePageTitle(title)
  return (
    <div className={styles.heading}>
      <div className={styles.words}>
        <h1>
          <bdi>{title}</bdi>
        </h1>
        <p role="status" className={styles.count}>
          {productCount !== undefined && t('productCount', { count: productCount })}
        </p>
      </div>
      {children}
    </div>
  )
}
