import { Checkbox } from 'antd'
import { useTranslation } from 'react-i18next'
import type { ImportedFile, ImportOptions } from '@shared/contract/imports'
import { SourceOptions } from '../sheets/source-options'
import { Pill } from '../ui/pill'
import styles from './import.module.css'

interface ReadingOptionsProps {
  file: ImportedFile
  options: ImportOptions
  onChange: (changes: ImportOptions) => void
}

export function ReadingOptions({ file, options, onChange }: ReadingOptionsProps) {
  const { t } = useTranslation('import')
  return (
    <div className={styles.options}>
      <Pill tone="info">{t(`dialects.${file.dialect}`)}</Pill>
      <SourceOptions file={file} options={options} onChange={onChange} />
      <Checkbox
        checked={options.clearEmpty}
        onChange={({ target }) => onChange({ clearEmpty: target.checked })}
      >
        {t('options.clearEmpty')}
      </Checkbox>
    </div>
  )
}
