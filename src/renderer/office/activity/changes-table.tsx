import { Pagination } from 'antd'
import { useTranslation } from 'react-i18next'
import type { RecordChange } from '@shared/models'
import { fieldName, isEmpty } from './activity-words'
import styles from './activity.module.css'
import { FieldValue } from './field-change'

export const changesPerPage = 50

interface ShownChange extends RecordChange {
  sku?: string | null
  /** Why the row cannot change. */
  warning?: string
}

function RecordRows({ change }: { change: ShownChange }) {
  const { entity, names, label, sku, warning, kind } = change
  const isDeletion = kind === 'delete' && change.fields.length === 1
  const fields = isDeletion ? [] : change.fields.filter(({ now }) => kind !== 'create' || !isEmpty(now))
  const heading = (
    <th scope="rowgroup" rowSpan={Math.max(fields.length, 1)}>
      <bdi>{label}</bdi> {sku && <bdi className={styles.sku}>{sku}</bdi>}
      {warning && <p className={styles.warning}>{warning}</p>}
    </th>
  )
  return (
    <tbody data-refused={warning !== undefined}>
      {fields.length === 0 && (
        <tr>
          {heading}
          <td colSpan={2} />
          <td className={styles.now}>{isDeletion && fieldName(entity, 'isDeleted')}</td>
        </tr>
      )}
      {fields.map(({ field, was, now }, index) => (
        <tr key={field}>
          {index === 0 && heading}
          <td className={styles.quiet}>{fieldName(entity, field)}</td>
          <td className={styles.quiet}>
            <FieldValue {...{ entity, names, field }} value={was} />
          </td>
          <td className={styles.now}>
            <FieldValue {...{ entity, names, field }} value={now} />
          </td>
        </tr>
      ))}
    </tbody>
  )
}

interface ChangesTableProps {
  changes: ShownChange[]
  total: number
  page: number
  onPage: (page: number) => void
  /** The rows belong to the previous request, and stay until the new ones arrive. */
  isOutdated: boolean
}

/** Old and new values, a page at a time: what a bulk action will do, or what an activity did. */
export function ChangesTable({ changes, total, page, onPage, isOutdated }: ChangesTableProps) {
  const { t } = useTranslation('activity')
  return (
    <div className={styles.changes}>
      <div key={page} className={styles.scroller} role="group" aria-label={t('table.label')} tabIndex={0}>
        <table aria-busy={isOutdated}>
          <thead>
            <tr>
              {(['record', 'field', 'was', 'now'] as const).map((column) => (
                <th key={column} scope="col">
                  {t(`table.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          {changes.map((change, index) => (
            <RecordRows key={index} change={change} />
          ))}
        </table>
      </div>
      <Pagination
        size="small"
        align="end"
        hideOnSinglePage
        showSizeChanger={false}
        pageSize={changesPerPage}
        current={page}
        total={total}
        onChange={onPage}
      />
    </div>
  )
}
