import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query'
import { Select, type SelectProps } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import type { GroupQuery } from '@renderer/api/list-query'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { describeError } from './describe-error'
import styles from './group-select.module.css'
import { NoOptions } from './no-options'
import { useSettled } from './use-settled'

interface GroupSelectProps extends Omit<SelectProps<string>, 'value' | 'onChange' | 'options' | 'mode'> {
  records: 'categories' | 'brands'
  value?: string | null
  onChange?: (id: string | null) => void
}

/** Picks one category or brand. The server searches, since a shop can have more than one page of them. */
export function GroupSelect({ records, value, onChange, ...select }: GroupSelectProps) {
  const { t } = useTranslation('office')
  const [typed, setTyped] = useState('')
  const wanted = typed.trim().slice(0, limits.keywordMax)
  const keyword = useSettled(wanted)

  const query: GroupQuery = { keyword, sort: 'name', limit: limits.pageSize.default }
  const found = useQuery({
    queryKey: keys.list(records, query),
    queryFn: ({ signal }) => api[records].list(query, signal),
    placeholderData: keepPreviousData,
  })
  const groups = found.data?.items ?? []
  const unlistedCount = (found.data?.total ?? 0) - groups.length

  const listed = groups.find((group) => group.id === value)
  const unlisted = useQuery({
    queryKey: keys.one(records, value ?? ''),
    queryFn: value && found.data && !listed ? ({ signal }) => api[records].get(value, signal) : skipToken,
  })
  const chosenName = (listed ?? unlisted.data)?.name ?? (unlisted.isError ? t('select.unknown') : '…')
  const nothingFound = keyword ? t('select.noMatch') : t(`select.none.${records}`)

  return (
    <Select<string>
      {...select}
      value={value ?? undefined}
      onChange={(id?: string) => onChange?.(id ?? null)}
      options={groups.map(({ id, name }) => ({ value: id, label: name }))}
      labelRender={({ label }) => <bdi>{label ?? chosenName}</bdi>}
      optionRender={({ label }) => <bdi>{label}</bdi>}
      showSearch={{ filterOption: false, onSearch: setTyped }}
      onOpenChange={(isOpen) => {
        if (!isOpen) setTyped('')
        else if (found.isError) void found.refetch()
      }}
      loading={found.isLoading}
      aria-busy={keyword !== wanted || found.isPlaceholderData}
      notFoundContent={
        <NoOptions>
          {found.isError ? describeError(found.error) : found.isPending ? t('loading') : nothingFound}
        </NoOptions>
      }
      popupRender={(options) => (
        <>
          {options}
          {unlistedCount > 0 && <p className={styles.more}>{t('select.more', { more: unlistedCount })}</p>}
        </>
      )}
    />
  )
}
