import { SearchOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ListQuery } from '@renderer/api/list-query'
import { Notice } from '../ui/notice'
import { isNarrowed, useListAddress } from './list-address'

/** Tells a list that is empty from one whose search or filters match nothing. */
export function NoRows({ query, empty }: { query: ListQuery; empty: ReactNode }) {
  const { t } = useTranslation('office')
  const { clearFilters } = useListAddress()
  if (!isNarrowed(query)) return empty
  return (
    <Notice icon={<SearchOutlined />} title={t('grid.noMatch')} hint={t('grid.noMatchHint')}>
      <Button onClick={clearFilters}>{t('grid.clearAll')}</Button>
    </Notice>
  )
}
