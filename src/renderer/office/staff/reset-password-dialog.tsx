import { useMutation } from '@tanstack/react-query'
import { Alert, Typography } from 'antd'
import { useTranslation } from 'react-i18next'
import type { StaffMember } from '@shared/staff'
import { api } from '../api'
import { describeError } from '../ui/describe-error'
import { FormDialog } from '../ui/form-dialog'
import { useToast } from '../ui/use-toast'
import { GivenPasswordField } from './given-password-field'

export function ResetPasswordDialog({ member, onClose }: { member: StaffMember; onClose: () => void }) {
  const { t } = useTranslation('staff')
  const toast = useToast()
  const { id, name } = member
  const reset = useMutation({
    mutationFn: (password: string) => api.staff.setPassword(id, password),
    onSuccess() {
      toast.success(t('password.wasReset', { name }))
      onClose()
    },
    // The password stays in the mutation for as long as that is cached.
    gcTime: 0,
  })

  return (
    <FormDialog<{ password: string }>
      name="resetPassword"
      title={t('password.reset')}
      saveWords={t('password.set')}
      validateTrigger="onSubmit"
      isSaving={reset.isPending}
      onSave={({ password }) => reset.mutate(password)}
      onClose={onClose}
    >
      <Typography.Paragraph>{t('password.resetEffect', { name })}</Typography.Paragraph>
      <GivenPasswordField label={t('password.new')} />
      {reset.isError && <Alert type="error" showIcon title={describeError(reset.error)} />}
    </FormDialog>
  )
}
