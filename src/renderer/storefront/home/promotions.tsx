import Autoplay from 'embla-carousel-autoplay'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Group } from '@shared/models'
import { groupPath } from '../paths'
import { BrowseAllLink } from '../ui/browse-all-link'
import controls from '../ui/controls.module.css'
import { Icon } from '../ui/icon'
import { isolate } from '../ui/isolate'
import { Picture } from '../ui/picture'
import { tintAt } from '../ui/tint'
import { useCarousel } from '../ui/use-carousel'
import styles from './promotions.module.css'

const autoplay = { delay: 2000, stopOnMouseEnter: true, stopOnInteraction: false }

export function Promotions({ categories }: { categories: Group[] }) {
  const { t } = useTranslation('storefront')
  const [isPlaying, setPlaying] = useState(() => !matchMedia('(prefers-reduced-motion: reduce)').matches)
  const { viewport, shown, show } = useCarousel(isPlaying ? [Autoplay(autoplay)] : [])

  return (
    <section className={styles.promotions} aria-label={t('home.promotions')}>
      <div ref={viewport} className={styles.viewport}>
        <div className={styles.slides}>
          {categories.map((category, index) => (
            <Link
              key={category.id}
              to={groupPath('categories', category.id)}
              className={styles.slide}
              style={{ background: tintAt(index) }}
            >
              <div className={styles.words}>
                <p className={styles.lead}>{t('home.discover')}</p>
                <p className={styles.title}>
                  <bdi>{category.name}</bdi>
                </p>
                <span className={controls.button}>{t('home.shopNow')}</span>
              </div>
              <div className={styles.arch}>
                <Picture
                  folder="categories"
                  file={category.picture}
                  sizes="(min-width: 768px) 340px, 42vw"
                  eager={index === 0}
                />
              </div>
            </Link>
          ))}
        </div>
      </div>

      {categories.length > 1 && (
        <div className={styles.controls}>
          <button
            type="button"
            aria-label={t(isPlaying ? 'home.pause' : 'home.play')}
            onClick={() => setPlaying(!isPlaying)}
          >
            <Icon name={isPlaying ? 'pause' : 'play'} />
          </button>
          {categories.map(({ id, name }, index) => (
            <button
              key={id}
              type="button"
              className={styles.dot}
              aria-label={t('home.showPromotion', { name })}
              aria-current={index === shown}
              onClick={() => {
                show(index)
                setPlaying(false)
              }}
            />
          ))}
        </div>
      )}
    </section>
  )
}

/** Stands in for the promotions until the shop has a category. */
export function Welcome({ shopName }: { shopName: string }) {
  const { t } = useTranslation('storefront')
  return (
    <div className={styles.welcome}>
      <p className={styles.title}>{t('home.welcome', { name: isolate(shopName) })}</p>
      <BrowseAllLink />
    </div>
  )
}
