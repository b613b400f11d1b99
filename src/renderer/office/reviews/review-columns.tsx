import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { formatDay, shopDay } from '@shared/calendar'
import type { Review } from '@shared/models'
import type { ReviewQuery } from '@renderer/api/list-query'
import { useLanguage } from '@renderer/locales/use-language'
import type { GridColumn } from '../grid/columns'
import { CellText } from '../grid/grid-row'
import { Stars, VisibilityPill } from './review-facts'

export function useReviewColumns(): GridColumn<Review, ReviewQuery>[] {
  const { t } = useTranslation('reviews')
  const language = useLanguage()
  return useMemo(
    () => [
      {
        id: 'rating',
        title: t('rating'),
        width: 100,
        sort: 'rating',
        cell: ({ rating }) => <Stars rating={rating} />,
      },
      { id: 'comment', title: t('comment'), width: 180, grow: 3, cell: ({ comment }) => comment },
      { id: 'product', title: t('product'), width: 140, grow: 2, cell: ({ productTitle }) => productTitle },
      { id: 'author', title: t('author'), width: 110, grow: 1.3, cell: ({ author }) => author.name },
      {
        id: 'createdAt',
        title: t('date'),
        width: 120,
        sort: 'createdAt',
        cell: ({ createdAt }) => <CellText isQuiet>{formatDay(shopDay(createdAt), language)}</CellText>,
      },
      {
        id: 'status',
        title: t('status'),
        width: 88,
        cell: ({ isHidden }) => <VisibilityPill isHidden={isHidden} />,
      },
    ],
    [t, language],
  )
}
