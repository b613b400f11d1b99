import { Select } from 'antd'
import { useTranslation } from 'react-i18next'
import type { ImportedFile, ImportOptions } from '@shared/contract/imports'
import type { DecimalMark } from '@shared/numbers'
import { encodings } from '@shared/product-files'
import { Pill } from '../ui/pill'

type Options = Pick<ImportOptions, 'encoding' | 'sheet' | 'decimalMark'>

interface SourceOptionsProps {
  file: Pick<ImportedFile, 'encoding' | 'isEncodingGuessed' | 'sheet' | 'sheets'>
  options: Options
  /** Another sheet has other columns, so choosing one also clears the mapping. */
  onChange: (changes: Options & { mapping?: undefined }) => void
}

/** How a spreadsheet's bytes and numbers are read, whatever it is about. */
export function SourceOptions({ file, options, onChange }: SourceOptionsProps) {
  const { t } = useTranslation('import')
  const look = { size: 'small', popupMatchSelectWidth: false } as const
  return (
    <>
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
        <Select<DecimalMark | 'auto'>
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
    </>
  )
}
