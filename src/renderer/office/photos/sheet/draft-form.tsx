import { Button, Flex, Form, Input } from 'antd'
import { useTranslation } from 'react-i18next'
import { newId } from '@shared/ids'
import { limits } from '@shared/limits'
import { scannedDigits } from '../../scanner/readings'
import { fieldRules } from '../../record-form/field-rules'
import { AmountInput } from '../../ui/amount-input'
import type { Destination } from '../batch/batch'

interface Values {
  title: string
  priceCentimes: number
  barcode: string | null
}

interface Props extends Omit<Values, 'priceCentimes'> {
  onMake: (destination: Destination) => void
}

/** The product itself is made by the upload, so that undoing the batch takes it back too. */
export function DraftForm({ onMake, ...initialValues }: Props) {
  const { t } = useTranslation('photos')
  const rules = fieldRules(useTranslation('recordForm').t)

  function make({ title, priceCentimes, barcode }: Values): void {
    const draft = { priceCentimes, barcode: scannedDigits(barcode?.trim() ?? '') || null }
    onMake({ id: newId(), title: title.trim(), sku: null, pictures: [], draft })
  }

  return (
    <Form<Values>
      name="draft"
      layout="vertical"
      requiredMark={false}
      initialValues={initialValues}
      onFinish={make}
    >
      <Form.Item name="title" label={t('draft.title')} rules={[rules.required(), rules.length(limits.title)]}>
        <Input autoFocus dir="auto" />
      </Form.Item>
      <Flex gap="middle">
        <Form.Item name="priceCentimes" label={t('draft.price')} rules={[rules.required(), rules.amount()]}>
          <AmountInput />
        </Form.Item>
        <Form.Item name="barcode" label={t('draft.barcode')} rules={[rules.length({ max: limits.codeMax })]}>
          <Input dir="ltr" />
        </Form.Item>
      </Flex>
      <Flex align="center" justify="space-between" gap="middle">
        <p>{t('draft.hint')}</p>
        <Button type="primary" htmlType="submit">
          {t('draft.make')}
        </Button>
      </Flex>
    </Form>
  )
}
