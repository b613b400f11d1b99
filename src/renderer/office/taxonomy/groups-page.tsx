import { FolderOutlined, TagOutlined } from '@ant-design/icons'
import { Alert } from 'antd'
import { useTranslation } from 'react-i18next'
import type { Group } from '@shared/models'
import { api, supports } from '../api'
import { AddForm } from '../record-form/add-form'
import { DrawerForm } from '../record-form/drawer-form'
import { RecordDrawer } from '../record-form/record-drawer'
import { useEditedRecord } from '../record-form/use-edited-record'
import { useRecordForm } from '../record-form/use-record-form'
import { blankGroup, GroupInputs, useGroupKind } from './group-form'
import { type Groups, taxonomyPaths } from './paths'
import { useGroupColumns } from './taxonomy-columns'
import { TaxonomyList } from './taxonomy-list'

export function GroupsPage({ records }: { records: Groups }) {
  return (
    <TaxonomyList
      records={records}
      list={api[records].list}
      columns={useGroupColumns(records)}
      icon={records === 'categories' ? <FolderOutlined /> : <TagOutlined />}
      addForm={<AddGroupForm records={records} />}
    />
  )
}

function AddGroupForm({ records }: { records: Groups }) {
  const { t } = useTranslation(['taxonomy', 'recordForm'])
  const kind = useGroupKind(records, true)
  const state = useRecordForm({ kind, initial: blankGroup, nextAfter: () => blankGroup })
  return (
    <AddForm
      state={state}
      title={t(`${records}.addTitle`)}
      saveLabel={t('recordForm:add')}
      {...taxonomyPaths[records]}
    >
      <GroupInputs records={records} requiresPicture isCompact onPictureWork={state.waitFor} />
    </AddForm>
  )
}

export function EditGroupDrawer({ records }: { records: Groups }) {
  const { t } = useTranslation('taxonomy')
  const record = useEditedRecord(records, api[records].get)
  const { listPath } = taxonomyPaths[records]
  return (
    <RecordDrawer record={record} title={t(`${records}.editTitle`)} listPath={listPath} width={420}>
      {(group) => <EditGroupForm records={records} group={group} />}
    </RecordDrawer>
  )
}

function EditGroupForm({ records, group }: { records: Groups; group: Group }) {
  const { t } = useTranslation('office')
  const state = useRecordForm({ kind: useGroupKind(records, false), initial: group, id: group.id })
  return (
    <DrawerForm
      state={state}
      listPath={taxonomyPaths[records].listPath}
      notice={
        !supports('edit-pictured-groups') &&
        !state.trouble && <Alert type="info" showIcon title={t('errors.rules.picturedGroup')} />
      }
    >
      <GroupInputs records={records} onPictureWork={state.waitFor} />
    </DrawerForm>
  )
}
