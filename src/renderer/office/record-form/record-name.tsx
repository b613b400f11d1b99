import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import type { Named } from '@shared/models'
import { api } from '../api'
import { keys } from '../data/query-keys'

/** The name of a category, sub-category or brand of which only the id is at hand. */
export function RecordName({
  records,
  id,
}: {
  records: 'categories' | 'subCategories' | 'brands'
  id: string
}) {
  const { t } = useTranslation('office')
  const record = useQuery({
    queryKey: keys.one(records, id),
    queryFn: ({ signal }): Promise<Named> => api[records].get(id, signal),
  })
  return <bdi>{record.data?.name ?? (record.isError ? t('select.unknown') : '…')}</bdi>
}
