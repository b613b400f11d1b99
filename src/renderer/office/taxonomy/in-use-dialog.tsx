import { useQuery } from '@tanstack/react-query'
import { Button, Modal } from 'antd'
import { useTranslation } from 'react-i18next'
import { Link, useNavigate } from 'react-router-dom'
import type { Named } from '@shared/models'
import type { ProductQuery } from '@renderer/api/list-query'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { LoadFailed, Loading } from '../ui/notice'
import { Thumbnail } from '../ui/thumbnail'
import { useReturnFocus } from '../ui/use-return-focus'
import { productsOfPath, type Taxonomy } from './paths'
import styles from './taxonomy.module.css'

const productFields = {
  categories: 'categoryId',
  subCategories: 'subCategoryIds',
  brands: 'brandId',
} as const
const shownMax = 5

interface InUseDialogProps {
  records: Taxonomy
  item: Named
  onClose: () => void
}

/** Says why a record was not deleted, and leads to the products that have to be moved. */
export function InUseDialog({ records, item, onClose }: InUseDialogProps) {
  const { t } = useTranslation('taxonomy')
  const navigate = useNavigate()
  useReturnFocus()
  const query: ProductQuery = { filters: { [productFields[records]]: item.id }, limit: shownMax }
  const products = useQuery({
    queryKey: keys.list('products', query),
    queryFn: ({ signal }) => api.products.list(query, signal),
  })

  const footer = (
    <>
      <Button onClick={onClose}>{t('inUse.close')}</Button>
      {records !== 'subCategories' && (
        <Button type="primary" onClick={() => void navigate(productsOfPath(records, item.id))}>
          {t('inUse.showAll')}
        </Button>
      )}
    </>
  )

  return (
    <Modal
      open
      centered
      width={480}
      title={t('inUse.title', { name: item.name })}
      footer={footer}
      onCancel={onClose}
    >
      {products.isPending && <Loading />}
      {products.isError && <LoadFailed error={products.error} onRetry={products.refetch} />}
      {products.isSuccess && (
        <>
          <p>{t('inUse.text', { count: products.data.total })}</p>
          <ul className={styles.products}>
            {products.data.items.map(({ id, title, pictures }) => (
              <li key={id}>
                <Link to={`/admin/editproduct/${id}`} className={styles.link}>
                  <Thumbnail folder="products" file={pictures[0]} />
                  <bdi>{title}</bdi>
                </Link>
              </li>
            ))}
          </ul>
        </>
      )}
    </Modal>
  )
}
