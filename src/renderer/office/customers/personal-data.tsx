import { SafetyOutlined } from '@ant-design/icons'
import { skipToken, useQuery } from '@tanstack/react-query'
import { Alert, Button, Flex, Form, Input, Modal } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { formatPhone, normalisePhone } from '@shared/phone'
import type { Person } from '@shared/privacy'
import { can } from '@shared/roles'
import { api, supports } from '../api'
import { isRefusal } from '../data/query-client'
import { useUser } from '../session/session'
import { describeError } from '../ui/describe-error'
import { useReturnFocus } from '../ui/use-return-focus'
import styles from './customers.module.css'
import { HeldData } from './held-data'

interface PersonalDataProps {
  /** Of the customer who is open. Without it, the admin says whom they mean. */
  phone?: string
  onErased?: () => void
}

export function PersonalDataButton(props: PersonalDataProps) {
  const { t } = useTranslation('customers')
  const [isOpen, setIsOpen] = useState(false)
  if (!can(useUser().role, 'manageStaff') || !supports('personal-data')) return null
  return (
    <>
      <Button icon={!props.phone && <SafetyOutlined aria-hidden />} onClick={() => setIsOpen(true)}>
        {t('privacy.title')}
      </Button>
      {isOpen && <PersonalDataDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  )
}

function PersonalDataDialog({ phone, onErased, onClose }: PersonalDataProps & { onClose: () => void }) {
  const { t } = useTranslation('customers')
  const [form] = Form.useForm<Person>()
  const [person, setPerson] = useState<Person | undefined>(phone ? { phone } : undefined)
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['personal-data', person],
    queryFn: person ? ({ signal }) => api.personalData.find(person, signal) : skipToken,
    gcTime: 0,
  })
  useReturnFocus()

  function find(typed: Person): void {
    if (person) void refetch()
    else setPerson({ email: typed.email?.trim() || undefined, phone: typed.phone?.trim() || undefined })
  }

  function include(other: Person): void {
    form.setFieldsValue(other)
    setPerson({ ...person, ...other })
  }

  async function checkPhone(_rule: unknown, typed?: string): Promise<void> {
    if (typed?.trim()) {
      if (!normalisePhone(typed)) throw new Error(t('privacy.badPhone'))
    } else if (!form.getFieldValue('email')) throw new Error(t('privacy.missing'))
  }

  return (
    <Modal
      open
      centered
      title={t('privacy.title')}
      footer={null}
      width={560}
      afterOpenChange={() => phone ?? form.focusField('email')}
      onCancel={onClose}
    >
      <Flex vertical gap={12}>
        <p>{t('privacy.intro')}</p>
        <Form
          form={form}
          name="person"
          layout="vertical"
          className={styles.person}
          validateTrigger="onSubmit"
          initialValues={{ phone: phone && formatPhone(phone) }}
          // What is shown, and could be erased, is always of the person in the fields.
          onValuesChange={() => setPerson(undefined)}
          onFinish={find}
        >
          <Form.Item
            name="email"
            label={t('privacy.email')}
            normalize={(typed: string) => typed.trim()}
            rules={[{ type: 'email', message: t('privacy.badEmail') }]}
          >
            <Input dir="ltr" autoComplete="off" />
          </Form.Item>
          <Form.Item name="phone" label={t('privacy.phone')} rules={[{ validator: checkPhone }]}>
            <Input dir="ltr" type="tel" autoComplete="off" />
          </Form.Item>
          <Form.Item label=" " colon={false}>
            <Button htmlType="submit" loading={isFetching}>
              {t('privacy.find')}
            </Button>
          </Form.Item>
        </Form>
        {error && (
          <Alert
            showIcon
            type="warning"
            title={isRefusal(error, 'not-found') ? t('privacy.nobody') : describeError(error)}
          />
        )}
        {person && data && !error && (
          <HeldData
            key={JSON.stringify(person)}
            person={person}
            holdings={data}
            onInclude={include}
            onErased={() => {
              onClose()
              onErased?.()
            }}
          />
        )}
      </Flex>
    </Modal>
  )
}
