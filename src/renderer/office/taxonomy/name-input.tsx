import { Form, Input } from 'antd'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { fieldRules } from '../record-form/field-rules'
import type { Taxonomy } from './paths'
import styles from './taxonomy.module.css'

export function NameInput({ records }: { records: Taxonomy }) {
  const { t } = useTranslation('taxonomy')
  const rules = fieldRules(useTranslation('recordForm').t)
  return (
    <Form.Item
      name="name"
      label={t(`${records}.name`)}
      className={styles.name}
      rules={[rules.required(), rules.length(limits.taxonomyName)]}
    >
      <Input dir="auto" />
    </Form.Item>
  )
}
