import { Form } from 'antd'
import { useTranslation } from 'react-i18next'
import type { SubCategoryFields } from '@renderer/api/office-api'
import { api } from '../api'
import { fieldRules } from '../record-form/field-rules'
import type { RecordKind } from '../record-form/record-kind'
import { RecordName } from '../record-form/record-name'
import { GroupSelect } from '../ui/group-select'
import { useTaxonomyWords } from './group-form'
import { NameInput } from './name-input'
import styles from './taxonomy.module.css'

interface SubCategoryValues {
  name: string
  categoryId: string | null
}

export const blankSubCategory = (categoryId: string | null): SubCategoryFields => ({
  name: '',
  categoryId: categoryId ?? '',
})

export function useSubCategoryKind(isNew: boolean): RecordKind<SubCategoryFields, SubCategoryValues> {
  const { t } = useTranslation('taxonomy')
  return {
    writer: api.subCategories,
    toValues: ({ name, categoryId }) => ({ name, categoryId: categoryId || null }),
    toFields: ({ name, categoryId }) => ({ name: name.trim(), categoryId: categoryId ?? '' }),
    labelOf: (field) => t(`subCategories.${field}`),
    show: (field, { name, categoryId }) =>
      field === 'name' ? name : <RecordName records="categories" id={categoryId ?? ''} />,
    words: useTaxonomyWords(isNew),
  }
}

export function SubCategoryInputs({ isCategoryFixed = false }: { isCategoryFixed?: boolean }) {
  const { t } = useTranslation('taxonomy')
  const rules = fieldRules(useTranslation('recordForm').t)
  return (
    <>
      <NameInput records="subCategories" />
      <Form.Item
        name="categoryId"
        label={t('subCategories.categoryId')}
        className={styles.name}
        rules={[rules.required()]}
      >
        <GroupSelect
          records="categories"
          placeholder={t('subCategories.selectCategory')}
          disabled={isCategoryFixed}
        />
      </Form.Item>
    </>
  )
}
