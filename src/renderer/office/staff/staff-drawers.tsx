import { Button } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { StaffMember } from '@shared/staff'
import { HistoryButton } from '../activity/history-button'
import { api } from '../api'
import { queryClient } from '../data/query-client'
import { keys } from '../data/query-keys'
import { useChange } from '../data/use-change'
import { RecordDrawer } from '../record-form/record-drawer'
import { useEditedRecord } from '../record-form/use-edited-record'
import { useUser } from '../session/session'
import { ListDrawer } from '../ui/list-drawer'
import { MemberForm } from './member-form'
import { staffPath } from './paths'
import { ResetPasswordDialog } from './reset-password-dialog'
import { SessionList } from './session-list'

const width = 600

export function AddMemberDrawer() {
  const { t } = useTranslation('office')
  return (
    <ListDrawer title={t('add.staff')} listPath={staffPath} width={width}>
      <MemberForm />
    </ListDrawer>
  )
}

export function EditMemberDrawer() {
  const { t } = useTranslation('staff')
  const record = useEditedRecord('staff', api.staff.get)
  return (
    <RecordDrawer
      record={record}
      title={record.data ? <bdi>{record.data.name}</bdi> : t('member')}
      listPath={staffPath}
      width={width}
      extra={<HistoryButton record={record.data} />}
    >
      {(member) => <EditedMember member={member} />}
    </RecordDrawer>
  )
}

function EditedMember({ member }: { member: StaffMember }) {
  const { t } = useTranslation('staff')
  const [isResetting, setIsResetting] = useState(false)
  const isColleague = member.id !== useUser().id
  const actions = isColleague && (
    <>
      <StandingButton member={member} />
      <Button onClick={() => setIsResetting(true)}>{t('password.reset')}</Button>
    </>
  )
  // The dialog stays outside the form, which would take its Enter for its own.
  return (
    <>
      <MemberForm member={member} actions={actions}>
        <SessionList memberId={member.id} />
      </MemberForm>
      {isResetting && <ResetPasswordDialog member={member} onClose={() => setIsResetting(false)} />}
    </>
  )
}

function StandingButton({ member: { id, name, isActive } }: { member: StaffMember }) {
  const { t } = useTranslation('staff')
  const { mutate, isPending } = useChange(
    async (wanted: boolean) => {
      const saved = await api.staff.update(id, { isActive: wanted }, { isActive })
      await queryClient.invalidateQueries({ queryKey: keys.edited })
      return saved
    },
    (_, wanted) => t(wanted ? 'enabled' : 'disabled', { name }),
  )
  return (
    <Button
      danger={isActive}
      loading={isPending}
      // The second half of a double click would take the first back.
      onClick={({ detail }) => detail < 2 && mutate(!isActive)}
    >
      {t(isActive ? 'disable' : 'enable')}
    </Button>
  )
}
