import { Select, type SelectProps } from 'antd'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { fold } from '@shared/text'
import { RecordName } from '../record-form/record-name'
import { useSubCategories } from '../taxonomy/use-sub-categories'
import { describeError } from '../ui/describe-error'
import { NoOptions } from '../ui/no-options'

interface Option {
  value: string
  label: string
}

interface SubCategorySelectProps extends SelectProps<string[], Option> {
  categoryId: string | null
}

/** Picks among the sub-categories of the product's main category. */
export function SubCategorySelect({ categoryId, disabled, ...select }: SubCategorySelectProps) {
  const { t } = useTranslation('productForm')
  const found = useSubCategories(categoryId)
  const options = (found.data?.items ?? []).map(({ id, name }) => ({ value: id, label: name }))

  return (
    <Select<string[], Option>
      {...select}
      mode="multiple"
      maxCount={limits.subCategoriesMax}
      disabled={disabled || !categoryId}
      placeholder={t(categoryId ? 'optional' : 'subCategories.categoryFirst')}
      options={options}
      optionRender={({ label }) => <bdi>{label}</bdi>}
      labelRender={({ label, value }) =>
        label ? <bdi>{label}</bdi> : <RecordName records="subCategories" id={String(value)} />
      }
      showSearch={{ filterOption: (typed, option) => fold(option?.label ?? '').includes(fold(typed)) }}
      loading={found.isLoading}
      onOpenChange={(isOpen) => {
        if (isOpen && found.isError) void found.refetch()
      }}
      notFoundContent={
        <NoOptions>{found.isError ? describeError(found.error) : t('subCategories.none')}</NoOptions>
      }
    />
  )
}
