import { useMutation } from '@tanstack/react-query'
import { Alert, Button, Flex, Form, Modal } from 'antd'
import { useTranslation } from 'react-i18next'
import type { StaffMember } from '@shared/staff'
import { api } from '../api'
import { describeError } from '../ui/describe-error'
import { useReturnFocus } from '../ui/use-return-focus'
import { useToast } from '../ui/use-toast'
import { GivenPasswordField } from './given-password-field'

export function ResetPasswordDialog({ member, onClose }: { member: StaffMember; onClose: () => void }) {
  const { t } = useTranslation('staff')
  const toast = useToast()
  const [form] = Form.useForm<{ password: string }>()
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
  useReturnFocus()

  return (
    <Modal
      open
      centered
      title={t('password.reset')}
      footer={null}
      width={440}
      afterOpenChange={() => form.focusField('password')}
      onCancel={onClose}
    >
      <Flex vertical gap={12}>
        <p>{t('password.resetEffect', { name })}</p>
        {reset.isError && <Alert type="error" showIcon title={describeError(reset.error)} />}
        <Form
          form={form}
          name="resetPassword"
          layout="vertical"
          validateTrigger="onSubmit"
          onFinish={({ password }) => reset.mutate(password)}
        >
          <GivenPasswordField label={t('password.new')} />
          <Button type="primary" htmlType="submit" block loading={reset.isPending}>
            {t('password.set')}
          </Button>
        </Form>
      </Flex>
    </Modal>
  )
}
