import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { BrowseAllLink } from '../ui/browse-all-link'
import controls from '../ui/controls.module.css'
import { Icon } from '../ui/icon'
import { isolate } from '../ui/isolate'
import { Picture } from '../ui/picture'
import { tintAt } from '../ui/tint'
import { useSlides } from '../ui/use-slides'
import type { Advert } from './layout'
import styles from './promotions.module.css'
import { useAdvertWording } from './use-advert-wording'

export function Promotions({ adverts }: { adverts: Advert[] }) {
  const { t } = useTranslation('storefront')
  const slides = adverts.map(useAdvertWording())
  const [isPlaying, setPlaying] = useState(() => !matchMedia('(prefers-reduced-motion: reduce)').matches)
  const { trackProps, shown, show } = useSlides(slides.length, isPlaying)

  return (
    <section className={styles.promotions} aria-label={t('home.promotions')}>
      <div {...trackProps}>
        {slides.map(({ path, title, text, picture }, index) => (
          <Link key={index} to={path} className={styles.slide} style={{ background: tintAt(index) }}>
            <div className={styles.words}>
              <p className={styles.lead}>
                <bdi>{text || t('home.discover')}</bdi>
              </p>
              <p className={styles.title}>
                <bdi>{title}</bdi>
              </p>
              <span className={controls.button}>{t('home.shopNow')}</span>
            </div>
            {picture && (
              <div className={styles.arch}>
                <Picture
                  folder="categories"
                  file={picture}
                  sizes="(min-width: 768px) 300px, 32vw"
                  eager={index === 0}
                />
              </div>
            )}
          </Link>
        ))}
      </div>

      {slides.length > 1 && (
        <div className={styles.controls}>
          <button
            type="button"
            aria-label={t(isPlaying ? 'home.pause' : 'home.play')}
            onClick={() => setPlaying(!isPlaying)}
          >
            <Icon name={isPlaying ? 'pause' : 'play'} />
          </button>
          {slides.map(({ title }, index) => (
            <button
              key={index}
              type="button"
              className={styles.dot}
              aria-label={t('home.showPromotion', { name: title })}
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
