import { Segmented } from 'antd'
import { useTranslation } from 'react-i18next'
import { type RowFate, rowFates } from '@shared/contract/bulk-actions'
import { ChangesTable } from '../activity/changes-table'
import { LoadFailed, Loading } from '../ui/notice'
import styles from './bulk.module.css'
import type { Preview } from './use-preview'

export function PreviewRows({ preview: { query, show, page, isCurrent, turnTo } }: { preview: Preview }) {
  const { t } = useTranslation('bulk')
  if (query.error) return <LoadFailed error={query.error} onRetry={query.refetch} />
  if (!query.data) return <Loading />

  const { counts, rows } = query.data
  const options = rowFates
    .filter((fate) => fate === 'changed' || counts[fate] > 0)
    .map((fate) => ({
      value: fate,
      label: t(`fates.${fate}`, { total: counts[fate] }),
      className: fate === 'refused' ? styles.refused : undefined,
    }))
  return (
    <>
      <div aria-live="polite">
        <Segmented<RowFate>
          aria-label={t('fates.label')}
          value={show}
          options={options}
          onChange={(fate) => turnTo({ show: fate })}
        />
      </div>
      {rows.length === 0 ? (
        <p className={styles.instead}>{isCurrent && t('nothing')}</p>
      ) : (
        <ChangesTable
          changes={rows.map((row) => ({ ...row, warning: row.problem && t(`problems.${row.problem}`) }))}
          total={counts[show]}
          page={page}
          onPage={(next) => turnTo({ page: next })}
          isOutdated={!isCurrent}
        />
      )}
    </>
  )
}
