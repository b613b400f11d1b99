import { Space } from 'antd'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { can } from '@shared/roles'
import { HistoryButton } from '../activity/history-button'
import { api, supports } from '../api'
import { RecordDrawer } from '../record-form/record-drawer'
import { useEditedRecord } from '../record-form/use-edited-record'
import { useUser } from '../session/session'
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
  const hasStock = can(useUser().role, 'manageStock') && supports('warehouse')
  const extra = (
    <Space>
      {hasStock && record.data && (
        <Link to={`/admin/stock/products/${record.data.id}`}>{t('stockMovements')}</Link>
      )}
      <HistoryButton record={record.data} />
    </Space>
  )
  return (
    <RecordDrawer {...drawer} record={record} title={title} extra={extra}>
      {(product) => <ProductForm product={product} />}
    </RecordDrawer>
  )
}
