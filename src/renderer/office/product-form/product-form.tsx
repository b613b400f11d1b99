import { EyeOutlined } from '@ant-design/icons'
import { Alert, Button, Form, Tooltip } from 'antd'
import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Product, ProductFields } from '@shared/models'
import { canEditProductField } from '@shared/roles'
import { host } from '@renderer/host/office-host'
import { DrawerForm } from '../record-form/drawer-form'
import { useRecordForm } from '../record-form/use-record-form'
import { useUser } from '../session/session'
import { NewGroupDialog, NewSubCategoryDialog } from '../taxonomy/new-record-dialogs'
import type { Taxonomy } from '../taxonomy/paths'
import { ProductDetails } from './product-details'
import styles from './product-form.module.css'
import { ProductPlacement } from './product-placement'
import { blankProduct, productsPath, type ProductValues } from './product-values'
import { useProductKind } from './use-product-kind'

const openPreview = (id: string): void => host.openPreview(`/products/${id}`)

/** Edits `product`, or adds a new one. */
export function ProductForm({ product }: { product?: Product }) {
  const { t } = useTranslation('productForm')
  const { role } = useUser()
  const isNew = product === undefined
  const initial = product ?? blankProduct(role)
  const mayEdit = (field: keyof ProductFields): boolean => canEditProductField(role, field, initial.status)

  const [creating, setCreating] = useState<Taxonomy>()
  const [asksAboutColor, setAsksAboutColor] = useState(false)
  const acceptsOneColor = useRef(false)
  const previewsAfterSave = useRef(false)

  const state = useRecordForm({
    kind: useProductKind(isNew, mayEdit),
    initial,
    id: product?.id,
    approve({ colors }) {
      const mustAsk = isNew && colors.length === 1 && !acceptsOneColor.current
      setAsksAboutColor(mustAsk)
      return !mustAsk
    },
    onSaved({ id }, { status }) {
      if (previewsAfterSave.current && status === 'active') openPreview(id)
    },
  })
  const { form } = state
  const hasOneColor = Form.useWatch(({ colors }: ProductValues) => colors?.length === 1, form)
  const chosenStatus = Form.useWatch('status', form)

  function saveWithOneColor(): void {
    acceptsOneColor.current = true
    state.save()
  }

  function preview(): void {
    if (product) return openPreview(product.id)
    previewsAfterSave.current = true
    state.save()
  }

  function choose(records: Taxonomy, id: string): void {
    const { subCategoryIds }: ProductValues = form.getFieldsValue()
    const chosen = {
      categories: { categoryId: id, subCategoryIds: [] },
      subCategories: { subCategoryIds: [...subCategoryIds, id] },
      brands: { brandId: id },
    }[records]
    form.setFieldsValue(chosen)
    state.onValuesChange(chosen)
    setCreating(undefined)
  }

  const isOnSale = (product?.status ?? chosenStatus) === 'active'
  const previewButton = (
    <Tooltip title={isOnSale ? undefined : t('preview.activeOnly')}>
      <Button icon={<EyeOutlined aria-hidden />} disabled={!isOnSale} onClick={preview}>
        {t(isNew ? 'preview.afterSave' : 'preview.open')}
      </Button>
    </Tooltip>
  )
  const colorQuestion = asksAboutColor && hasOneColor && (
    <Alert
      type="warning"
      showIcon
      title={t('oneColor')}
      action={
        <Button size="small" autoFocus onClick={saveWithOneColor}>
          {t('saveAnyway')}
        </Button>
      }
    />
  )
  const dialog = creating && {
    onCreated: (id: string) => choose(creating, id),
    onCancel: () => setCreating(undefined),
  }

  return (
    <>
      <DrawerForm state={state} listPath={productsPath} notice={colorQuestion} actions={previewButton}>
        {!mayEdit('title') && (
          <Alert
            type="info"
            showIcon
            className={styles.rights}
            title={t(mayEdit('quantity') ? 'rights.stock' : 'rights.pictures')}
          />
        )}
        <div className={styles.columns}>
          <ProductDetails isNew={isNew} mayEdit={mayEdit} onPictureWork={state.waitFor} />
          <ProductPlacement isNew={isNew} mayEdit={mayEdit} onCreate={setCreating} />
        </div>
      </DrawerForm>
      {dialog &&
        (creating === 'subCategories' ? (
          <NewSubCategoryDialog categoryId={form.getFieldValue('categoryId')} {...dialog} />
        ) : (
          <NewGroupDialog records={creating} {...dialog} />
        ))}
    </>
  )
}
