/** For adding a category, sub-category or brand from the middle of another form. */
import { Button, Flex, Modal } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { RecordForm } from '../record-form/record-form'
import type { ValuesOf } from '../record-form/record-kind'
import { SaveButton, TroubleAlert } from '../record-form/save-controls'
import { type RecordFormState, useRecordForm } from '../record-form/use-record-form'
import { useReturnFocus } from '../ui/use-return-focus'
import { blankGroup, GroupInputs, useGroupKind } from './group-form'
import type { Groups } from './paths'
import { blankSubCategory, SubCategoryInputs, useSubCategoryKind } from './sub-category-form'

interface Outcomes {
  onCreated: (id: string) => void
  onCancel: () => void
}

/** The picture can wait here: whoever opened this is busy with a product. */
export function NewGroupDialog({ records, onCreated, onCancel }: Outcomes & { records: Groups }) {
  const { t } = useTranslation('taxonomy')
  const kind = useGroupKind(records, true)
  const state = useRecordForm({ kind, initial: blankGroup, onSaved: ({ id }) => onCreated(id) })
  return (
    <NewRecordDialog state={state} title={t(`${records}.addTitle`)} onCancel={onCancel}>
      <GroupInputs records={records} onPictureWork={state.waitFor} />
    </NewRecordDialog>
  )
}

export function NewSubCategoryDialog({ categoryId, onCreated, onCancel }: Outcomes & { categoryId: string }) {
  const { t } = useTranslation('taxonomy')
  const kind = useSubCategoryKind(true)
  const state = useRecordForm({
    kind,
    initial: blankSubCategory(categoryId),
    onSaved: ({ id }) => onCreated(id),
  })
  return (
    <NewRecordDialog state={state} title={t('subCategories.addTitle')} onCancel={onCancel}>
      <SubCategoryInputs isCategoryFixed />
    </NewRecordDialog>
  )
}

interface NewRecordDialogProps<Fields extends object, Values extends ValuesOf<Fields>> {
  state: RecordFormState<Fields, Values>
  title: string
  onCancel: () => void
  children: ReactNode
}

function NewRecordDialog<Fields extends object, Values extends ValuesOf<Fields>>({
  state,
  title,
  onCancel,
  children,
}: NewRecordDialogProps<Fields, Values>) {
  const { t } = useTranslation('recordForm')
  useReturnFocus()
  return (
    <Modal
      open
      centered
      width={400}
      title={title}
      footer={null}
      mask={{ closable: !state.isDirty }}
      onCancel={onCancel}
    >
      <RecordForm state={state}>
        {children}
        <Flex vertical gap="middle">
          <TroubleAlert trouble={state.trouble} />
          <Flex justify="end" gap="small">
            <Button onClick={onCancel}>{t('cancel')}</Button>
            <SaveButton isSaving={state.isSaving}>{t('add')}</SaveButton>
          </Flex>
        </Flex>
      </RecordForm>
    </Modal>
  )
}
