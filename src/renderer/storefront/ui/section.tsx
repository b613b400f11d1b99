import { type ReactNode, useId } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import controls from './controls.module.css'
import { Icon } from './icon'
import styles from './section.module.css'

interface SectionProps {
  title: string
  /** Where the rest of what it shows can be found. */
  morePath?: string
  id?: string
  children: ReactNode
}

export function Section({ title, morePath, id, children }: SectionProps) {
  const { t } = useTranslation('storefront')
  const titleId = useId()
  return (
    <section id={id} tabIndex={id ? -1 : undefined} className={styles.section} aria-labelledby={titleId}>
      <div className={styles.header}>
        <h2 id={titleId}>{title}</h2>
        {morePath && (
          <Link to={morePath} className={controls.link} aria-describedby={titleId}>
            {t('more')}
            <Icon name="next" />
          </Link>
        )}
      </div>
      {children}
    </section>
  )
}
