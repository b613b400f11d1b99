import { Alert, Form, Input, Radio } from 'antd'
import { type ReactNode, useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { type Role, staffRoles } from '@shared/roles'
import type { StaffMember } from '@shared/staff'
import type { NewStaffMember } from '@renderer/api/staff'
import { DrawerForm } from '../record-form/drawer-form'
import { fieldRules } from '../record-form/field-rules'
import { useRecordForm } from '../record-form/use-record-form'
import { useUser } from '../session/session'
import { GivenPasswordField } from './given-password-field'
import { staffPath } from './paths'
import styles from './staff.module.css'
import { useMemberKind } from './use-member-kind'

const newcomer: NewStaffMember = { name: '', email: '', role: 'warehouse', password: '' }

interface MemberFormProps {
  /** Absent for a new one. */
  member?: StaffMember
  actions?: ReactNode
  /** Shown under the fields. */
  children?: ReactNode
}

export function MemberForm({ member, actions, children }: MemberFormProps) {
  const { t } = useTranslation(['staff', 'office'])
  const rules = fieldRules(useTranslation('recordForm').t)
  const initial = useMemo(() => ({ ...newcomer, ...member }), [member])
  const state = useRecordForm({ kind: useMemberKind(), initial, id: member?.id })
  const role = Form.useWatch<Role | undefined>('role', state.form) ?? initial.role
  const isSteppingDown = useUser().id === member?.id && role !== 'admin'

  return (
    <DrawerForm
      state={state}
      listPath={staffPath}
      actions={actions}
      notice={isSteppingDown && <Alert type="warning" showIcon title={t('steppingDown')} />}
    >
      {member?.isActive === false && (
        <Alert type="warning" showIcon className={styles.disabled} title={t('isDisabled')} />
      )}
      <div className={styles.pair}>
        <Form.Item
          name="name"
          label={t('fields.name')}
          rules={[rules.required(), rules.length(limits.personName)]}
        >
          <Input autoFocus autoComplete="off" dir="auto" />
        </Form.Item>
        <Form.Item
          name="email"
          label={t('fields.email')}
          normalize={(typed: string) => typed.trim()}
          rules={[rules.required()]}
        >
          <Input inputMode="email" autoComplete="off" dir="ltr" />
        </Form.Item>
      </div>
      <Form.Item name="role" label={t('fields.role')}>
        <Radio.Group className={styles.roles} aria-label={t('fields.role')}>
          {staffRoles.map((value) => (
            <Radio key={value} value={value}>
              {t(`office:roles.${value}`)} <small>{t(`rights.${value}`)}</small>
            </Radio>
          ))}
        </Radio.Group>
      </Form.Item>
      {!member && <GivenPasswordField label={t('fields.password')} />}
      {children}
    </DrawerForm>
  )
}
