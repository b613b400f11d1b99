import { BarcodeOutlined } from '@ant-design/icons'
import { Form, Input } from 'antd'
import type { KeyboardEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import type { ProductFields } from '@shared/models'
import { can } from '@shared/roles'
import { supports } from '../api'
import { productPictures } from '../pictures/picture-draft'
import { PictureField } from '../pictures/picture-field'
import { fieldRules, whenGiven } from '../record-form/field-rules'
import { useUser } from '../session/session'
import { AmountInput } from '../ui/amount-input'
import styles from './product-form.module.css'
import type { ProductValues } from './product-values'
import { scannedDigits } from '../scanner/readings'

interface ProductDetailsProps {
  isNew: boolean
  mayEdit: (field: keyof ProductFields) => boolean
  onPictureWork: (work: Promise<void>) => void
}

/** The form's main column: what the product is, what it costs, and how many there are. */
export function ProductDetails({ isNew, mayEdit, onPictureWork }: ProductDetailsProps) {
  const { t } = useTranslation('productForm')
  const rules = fieldRules(useTranslation('recordForm').t)
  const form = Form.useFormInstance<ProductValues>()
  const { role } = useUser()
  const item = (name: keyof ProductFields) => ({ name, label: t(`labels.${name}`) })
  const requiredWhenNew = (message?: string) => (isNew ? [rules.required(message)] : [])
  const codeRules = [rules.length({ max: limits.codeMax })]

  const aboveCurrentPrice = whenGiven((centimes: number) => {
    const { priceCentimes } = form.getFieldsValue()
    return priceCentimes !== null && centimes <= priceCentimes && t('notAboveCurrent')
  })

  // A scanner ends with Enter, which here means "that was all of it" and not "save".
  function endScan(event: KeyboardEvent<HTMLInputElement>): void {
    event.preventDefault()
    form.setFieldValue('barcode', scannedDigits(event.currentTarget.value))
  }

  return (
    <div>
      <Form.Item {...item('title')} rules={[rules.required(), rules.length(limits.title)]}>
        <Input dir="auto" disabled={!mayEdit('title')} />
      </Form.Item>
      <Form.Item {...item('description')} rules={[...requiredWhenNew(), rules.length(limits.description)]}>
        <Input.TextArea
          dir="auto"
          autoSize={{ minRows: 3, maxRows: 10 }}
          disabled={!mayEdit('description')}
        />
      </Form.Item>
      <Form.Item {...item('pictures')} rules={requiredWhenNew(t('pictureRequired'))}>
        <PictureField rules={productPictures} onWork={onPictureWork} disabled={!mayEdit('pictures')} />
      </Form.Item>

      <div className={styles.row}>
        <Form.Item {...item('priceCentimes')} rules={[rules.required(), rules.amount()]}>
          <AmountInput disabled={!mayEdit('priceCentimes')} />
        </Form.Item>
        <Form.Item
          {...item('compareAtCentimes')}
          rules={[rules.amount({ zeroAllowed: true }), { ...aboveCurrentPrice, warningOnly: true }]}
          validateTrigger="onBlur"
        >
          <AmountInput placeholder={t('optional')} disabled={!mayEdit('compareAtCentimes')} />
        </Form.Item>
        {can(role, 'seeCosts') && supports('product-costs') && (
          <Form.Item {...item('costCentimes')} rules={[rules.amount({ zeroAllowed: true })]}>
            <AmountInput placeholder={t('optional')} disabled={!mayEdit('costCentimes')} />
          </Form.Item>
        )}
      </div>

      <div className={styles.row}>
        <Form.Item
          {...item('quantity')}
          rules={mayEdit('quantity') ? [rules.required(), rules.count(0)] : []}
        >
          <Input inputMode="numeric" disabled={!mayEdit('quantity')} />
        </Form.Item>
        <Form.Item {...item('sku')} hidden={!supports('product-codes')} rules={codeRules}>
          <Input dir="auto" spellCheck={false} placeholder={t('optional')} disabled={!mayEdit('sku')} />
        </Form.Item>
        <Form.Item {...item('barcode')} hidden={!supports('product-codes')} rules={codeRules}>
          <Input
            dir="auto"
            spellCheck={false}
            placeholder={t('scanOrType')}
            suffix={<BarcodeOutlined aria-hidden />}
            disabled={!mayEdit('barcode')}
            onPressEnter={endScan}
          />
        </Form.Item>
      </div>
    </div>
  )
}
