import { PlusOutlined } from '@ant-design/icons'
import { Button, Form, Input, Select, Tooltip } from 'antd'
import { useTranslation } from 'react-i18next'
import { type ProductFields, productStatuses } from '@shared/models'
import { can } from '@shared/roles'
import { supports } from '../api'
import { fieldRules } from '../record-form/field-rules'
import { useUser } from '../session/session'
import type { Taxonomy } from '../taxonomy/paths'
import { GroupSelect } from '../ui/group-select'
import { ColorField } from './color-field'
import styles from './product-form.module.css'
import type { ProductValues } from './product-values'
import { SubCategorySelect } from './sub-category-select'

interface ProductPlacementProps {
  isNew: boolean
  mayEdit: (field: keyof ProductFields) => boolean
  onCreate: (records: Taxonomy) => void
}

/** The form's side column: whether and where shoppers find the product, in which colours, and its VAT. */
export function ProductPlacement({ isNew, mayEdit, onCreate }: ProductPlacementProps) {
  const { t } = useTranslation('productForm')
  const rules = fieldRules(useTranslation('recordForm').t)
  const form = Form.useFormInstance<ProductValues>()
  const categoryId = Form.useWatch('categoryId', form) ?? null
  const status = Form.useWatch('status', form)
  const mayCreate = can(useUser().role, 'manageCatalog')
  const item = (name: keyof ProductFields) => ({ name, label: t(`labels.${name}`) })
  const requiredWhenNew = isNew ? [rules.required()] : []

  const createButton = (records: Taxonomy, disabled = false) =>
    mayCreate && (
      <Tooltip title={t(`create.${records}`)}>
        <Button
          aria-label={t(`create.${records}`)}
          icon={<PlusOutlined />}
          disabled={disabled}
          onClick={() => onCreate(records)}
        />
      </Tooltip>
    )

  return (
    <div className={styles.side}>
      <Form.Item
        {...item('status')}
        hidden={!supports('product-status')}
        extra={status && t(`statusHints.${status}`)}
      >
        <Select
          options={productStatuses.map((value) => ({ value, label: t(`status.${value}`) }))}
          disabled={!mayEdit('status')}
        />
      </Form.Item>

      <div className={styles.withButton}>
        <Form.Item {...item('categoryId')} rules={requiredWhenNew}>
          <GroupSelect
            records="categories"
            placeholder={t('labels.categoryId')}
            allowClear={!isNew}
            disabled={!mayEdit('categoryId')}
            onChange={() => form.setFieldValue('subCategoryIds', [])}
          />
        </Form.Item>
        {createButton('categories')}
      </div>
      <div className={styles.withButton}>
        <Form.Item {...item('subCategoryIds')}>
          <SubCategorySelect categoryId={categoryId} disabled={!mayEdit('subCategoryIds')} />
        </Form.Item>
        {createButton('subCategories', categoryId === null)}
      </div>
      <div className={styles.withButton}>
        <Form.Item {...item('brandId')} rules={requiredWhenNew}>
          <GroupSelect
            records="brands"
            placeholder={t('selectBrand')}
            allowClear={!isNew}
            disabled={!mayEdit('brandId')}
          />
        </Form.Item>
        {createButton('brands')}
      </div>

      <Form.Item {...item('colors')}>
        <ColorField disabled={!mayEdit('colors')} />
      </Form.Item>
      <Form.Item {...item('vatRate')} hidden={!supports('papers')} rules={[rules.vatRate()]}>
        <Input inputMode="decimal" suffix="%" placeholder={t('shopRate')} disabled={!mayEdit('vatRate')} />
      </Form.Item>
    </div>
  )
}
