import { useTranslation } from 'react-i18next'
import type { Review } from '@shared/models'
import type { ReviewQuery, Selection } from '@renderer/api/list-query'
import { api } from '../api'
import { useChange } from '../data/use-change'

interface Visibility {
  selection: Selection<ReviewQuery>
  isHidden: boolean
}

export const toggled = ({ id, isHidden }: Review): Visibility => ({
  selection: { ids: [id] },
  isHidden: !isHidden,
})

export function useSetHidden() {
  const { t } = useTranslation('reviews')
  return useChange(
    ({ selection, isHidden }: Visibility) => api.reviews.setSelectionHidden(selection, isHidden),
    ({ changed }, { isHidden }) => t(isHidden ? 'nowHidden' : 'nowShown', { count: changed }),
  )
}
