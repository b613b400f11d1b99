import { useTranslation } from 'react-i18next'
import { HistoryButton } from '../activity/history-button'
import { api } from '../api'
import { RecordDrawer } from '../record-form/record-drawer'
import { useEditedRecord } from '../record-form/use-edited-record'
import { ListDrawer } from '../ui/list-drawer'
import { ProductForm } from './product-form'
import styles from './product-form.module.css'
import { productsPath } from './product-values'

const drawer = { listPath: productsPath, width: 940 }

export function AddProductDrawer() {
  const { t } = useTranslation('productForm')
  return (
    <ListDrawer {...drawer} title={t('addTitle')}>
      <ProductForm />
    </ListDrawer>
  )
}

export function EditProductDrawer() {
  const { t } = useTranslation('productForm')
  const record = useEditedRecord('products', api.products.get)
  const title = (
    <span className={styles.title}>
      {t('editTitle')} <bdi>{record.data?.title}</bdi>
    </span>
  )
  return (
    <RecordDrawer {...drawer} record={record} title={title} extra={<HistoryButton record={record.data} />}>
      {(product) => <ProductForm product={product} />}
    </RecordDrawer>
  )
}
