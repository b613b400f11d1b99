import { useTranslation } from 'react-i18next'
import type { PictureFolder, RecordChange } from '@shared/models'
import { useLanguage } from '@renderer/locales/use-language'
import { Thumbnail } from '../ui/thumbnail'
import { fieldName, isEmpty, valueWords } from './activity-words'
import styles from './activity.module.css'

type Context = Pick<RecordChange, 'entity' | 'names'>

const folders: Partial<Record<string, PictureFolder>> = { category: 'categories', brand: 'brands' }
const pictureFields = ['pictures', 'picture', 'logo']

export function FieldValue({ field, value, ...context }: Context & { field: string; value: unknown }) {
  const { t } = useTranslation('activity')
  const language = useLanguage()
  if (!pictureFields.includes(field) || isEmpty(value)) {
    return <bdi>{valueWords(context, field, value, language)}</bdi>
  }
  const files = [value].flat().map(String)
  return (
    <span className={styles.pictures} role="img" aria-label={t('pictureCount', { total: files.length })}>
      {files.map((file) => (
        <Thumbnail key={file} folder={folders[context.entity] ?? 'products'} file={file} size={22} />
      ))}
    </span>
  )
}

const referenceFields = ['categoryId', 'brandId', 'subCategoryIds', 'parcelId', 'statementLines']

/** `Price 100.00 MAD → 90.00 MAD` */
export function FieldChange({ entity, names, field, was, now }: Context & RecordChange['fields'][number]) {
  const { t } = useTranslation('activity')
  const name = fieldName(entity, field)
  // An id says nothing to the reader.
  if (referenceFields.includes(field) && !names) return name
  return (
    <span className={styles.change}>
      <span className={styles.quiet}>{name}</span> <FieldValue {...{ entity, names, field }} value={was} />{' '}
      <span className={styles.quiet}>{t('arrow')}</span>{' '}
      <FieldValue {...{ entity, names, field }} value={now} />
    </span>
  )
}
