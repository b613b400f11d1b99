import { Checkbox, Select } from 'antd'
import { useTranslation } from 'react-i18next'
import type { ImportedFile, ImportOptions } from '@shared/contract/imports'
import { encodings } from '@shared/product-files'
import { Pill } from '../ui/pill'
import styles from './import.module.css'

interface ReadingOptionsProps {
  file: ImportedFile
  options: ImportOptions
  onChange: (changes: ImportOptions) => void
}

export function ReadingOptions({ file, options, onChange }: ReadingOptionsProps) {
  const { t } = useTranslation('import')
  const look = { size: 'small', popupMatchSelectWidth: false } as const
  return (
    <div className={styles.options}>
      <Pill tone="info">{t(`dialects.${file.dialect}`)}</Pill>
      {file.encoding && (
        <label>
          {t('options.encoding')}
          <Select
            {...look}
            value={options.encoding ?? file.encoding}
            options={encodings.map((value) => ({ value, label: t(`encodings.${value}`) }))}
            onChange={(encoding) => onChange({ encoding })}
          />
          {file.isEncodingGuessed && <Pill tone="warning">{t('options.guessed')}</Pill>}
        </label>
      )}
      {file.sheet !== null && (
        <label>
          {t('options.sheet')}
          <Select
            {...look}
            value={options.sheet ?? file.sheet}
            options={file.sheets.map((value) => ({ value, label: value }))}
            onChange={(sheet) => onChange({ sheet, mapping: undefined })}
          />
        </label>
      )}
      <label>
        {t('options.decimalMark')}
        <Select<ImportOptions['decimalMark'] | 'auto'>
          {...look}
          value={options.decimalMark ?? 'auto'}
          options={[
            { value: 'auto', label: t('options.automatic') },
            { value: ',', label: t('options.comma') },
            { value: '.', label: t('options.point') },
          ]}
          onChange={(mark) => onChange({ decimalMark: mark === 'auto' ? undefined : mark })}
        />
      </label>
      <Checkbox
        checked={options.clearEmpty}
        onChange={({ target }) => onChange({ clearEmpty: target.checked })}
      >
        {t('options.clearEmpty')}
      </Checkbox>
    </div>
  )
}
