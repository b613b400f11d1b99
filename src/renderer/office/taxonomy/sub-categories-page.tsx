import { ApartmentOutlined } from '@ant-design/icons'
import { useTranslation } from 'react-i18next'
import { useSearchParams } from 'react-router-dom'
import type { SubCategory } from '@shared/models'
import { api } from '../api'
import { GroupFilter, readId } from '../grid/filters'
import { AddForm } from '../record-form/add-form'
import { DrawerForm } from '../record-form/drawer-form'
import { RecordDrawer } from '../record-form/record-drawer'
import { useEditedRecord } from '../record-form/use-edited-record'
import { useRecordForm } from '../record-form/use-record-form'
import { taxonomyPaths } from './paths'
import { blankSubCategory, SubCategoryInputs, useSubCategoryKind } from './sub-category-form'
import { useSubCategoryColumns } from './taxonomy-columns'
import { TaxonomyList } from './taxonomy-list'

const paths = taxonomyPaths.subCategories

export function SubCategoriesPage() {
  const { t } = useTranslation('taxonomy')
  const [parameters] = useSearchParams()
  const categoryId = readId(parameters.get('category'))
  return (
    <TaxonomyList
      records="subCategories"
      list={api.subCategories.list}
      columns={useSubCategoryColumns()}
      icon={<ApartmentOutlined />}
      addForm={<AddSubCategoryForm categoryId={categoryId ?? null} />}
      filters={{ categoryId }}
      filterControls={<GroupFilter name="category" records="categories" label={t('columns.category')} />}
    />
  )
}

function AddSubCategoryForm({ categoryId }: { categoryId: string | null }) {
  const { t } = useTranslation(['taxonomy', 'recordForm'])
  const state = useRecordForm({
    kind: useSubCategoryKind(true),
    initial: blankSubCategory(categoryId),
    // A category usually gets several at a sitting.
    nextAfter: (saved) => blankSubCategory(saved.categoryId),
  })
  return (
    <AddForm state={state} title={t('subCategories.addTitle')} saveLabel={t('recordForm:add')} {...paths}>
      <SubCategoryInputs />
    </AddForm>
  )
}

export function EditSubCategoryDrawer() {
  const { t } = useTranslation('taxonomy')
  const record = useEditedRecord('subCategories', api.subCategories.get)
  return (
    <RecordDrawer record={record} title={t('subCategories.editTitle')} listPath={paths.listPath} width={420}>
      {(subCategory) => <EditSubCategoryForm subCategory={subCategory} />}
    </RecordDrawer>
  )
}

function EditSubCategoryForm({ subCategory }: { subCategory: SubCategory }) {
  const state = useRecordForm({ kind: useSubCategoryKind(false), initial: subCategory, id: subCategory.id })
  return (
    <DrawerForm state={state} listPath={paths.listPath}>
      <SubCategoryInputs />
    </DrawerForm>
  )
}
