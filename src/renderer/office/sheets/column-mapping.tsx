import { Select } from 'antd'
import { useTranslation } from 'react-i18next'
import styles from './column-mapping.module.css'

export interface MappedColumn<Field> {
  index: number
  heading: string
  field: Field | null
  /** Understood without being one of the fields. */
  isStructural?: boolean
  samples: string[]
}

interface ColumnMappingProps<Field> {
  columns: MappedColumn<Field>[]
  fields: { value: Field; label: string }[]
  /** By the columns' indexes. A field given to one column is taken from any other. */
  onChange: (changes: Record<number, Field | null>) => void
}

const unused = ''

/** Which column of a spreadsheet is read as which field, whatever the sheet is about. */
export function ColumnMapping<Field extends string>({
  columns,
  fields,
  onChange,
}: ColumnMappingProps<Field>) {
  const { t } = useTranslation('sheets')

  function assign(index: number, field: Field | null): void {
    const holders = columns.filter((column) => field !== null && column.field === field)
    onChange({ ...Object.fromEntries(holders.map((column) => [column.index, null])), [index]: field })
  }

  return (
    <div className={styles.scroller}>
      <table className={styles.mapping} aria-label={t('mapping')}>
        <thead>
          <tr>
            <th>{t('column')}</th>
            <th>{t('field')}</th>
            <th>{t('samples')}</th>
          </tr>
        </thead>
        <tbody>
          {columns.map(({ index, heading, field, isStructural, samples }) => (
            <tr key={index} data-unused={(field === null && !isStructural) || undefined}>
              <th scope="row" title={heading}>
                <bdi>{heading}</bdi>
              </th>
              <td>
                <Select<Field | typeof unused>
                  aria-label={t('fieldOf', { heading })}
                  value={field ?? unused}
                  options={[{ value: unused, label: t(isStructural ? 'structural' : 'unused') }, ...fields]}
                  showSearch={{ optionFilterProp: 'label' }}
                  onChange={(chosen) => assign(index, chosen === unused ? null : chosen)}
                />
              </td>
              <td>
                {samples.map((sample, position) => (
                  <bdi key={position} className={styles.sample} title={sample}>
                    {sample}
                  </bdi>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
