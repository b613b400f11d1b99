import { useTranslation } from 'react-i18next'
import controls from '../ui/controls.module.css'
import { Icon } from '../ui/icon'
import { readSort, type SortName, sortNames } from './search'
import styles from './sort-select.module.css'

export function SortSelect({ value, onChange }: { value: SortName; onChange: (sort: SortName) => void }) {
  const { t } = useTranslation('storefront')
  return (
    <label className={styles.sort}>
      <span>{t('sort.label')}</span>
      <select
        className={controls.field}
        value={value}
        onChange={(event) => onChange(readSort(event.target.value))}
      >
        {sortNames.map((name) => (
          <option key={name} value={name}>
            {t(`sort.${name}`)}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </label>
  )
}
