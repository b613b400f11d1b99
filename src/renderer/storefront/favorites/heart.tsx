import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { createPath, useLocation, useNavigate } from 'react-router-dom'
import type { Product } from '@shared/models'
import { loadActions } from '../session/on-demand'
import { favoritesQuery, useUser } from '../session/session'
import { Icon } from '../ui/icon'
import styles from './heart.module.css'

export function Heart({ product }: { product: Product }) {
  const { t } = useTranslation('storefront')
  const navigate = useNavigate()
  const returnTo = createPath(useLocation())
  const favorites = useQuery(favoritesQuery(useUser())).data
  const isFavorite = favorites?.some(({ id }) => id === product.id) ?? false

  async function toggle(): Promise<void> {
    const actions = await loadActions()
    await actions?.setFavorite(product, !isFavorite, { navigate, returnTo })
  }

  return (
    <button
      type="button"
      className={styles.heart}
      aria-label={t('account.favorite', { title: product.title })}
      aria-pressed={isFavorite}
      onClick={() => void toggle()}
    >
      <Icon name="heart" />
    </button>
  )
}
