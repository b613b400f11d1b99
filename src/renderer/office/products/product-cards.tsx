import { hashKey, keepPreviousData, useQuery } from '@tanstack/react-query'
import { Button, Pagination } from 'antd'
import { type ReactNode, useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, useLocation } from 'react-router-dom'
import type { Product } from '@shared/models'
import type { ProductQuery } from '@renderer/api/list-query'
import { api } from '../api'
import type { RowAction } from '../grid/columns'
import { useListAddress } from '../grid/list-address'
import { NoRows } from '../grid/no-rows'
import { pageQuery } from '../grid/use-rows'
import { useStillCards } from '../live/use-still-cards'
import { LoadFailed, Loading } from '../ui/notice'
import { Thumbnail } from '../ui/thumbnail'
import { Price, StatusPill, Stock } from './product-facts'
import styles from './products.module.css'

const cardsPerPage = 8

interface ProductCardsProps {
  query: ProductQuery
  empty: ReactNode
  actionsFor: (product: Product) => RowAction[]
}

export function ProductCards({ query, empty, actionsFor }: ProductCardsProps) {
  const { t } = useTranslation(['products', 'office'])
  const { parameters, change } = useListAddress()
  const page = Number(/^[1-9]\d{0,5}$/.exec(parameters.get('page') ?? '')?.[0] ?? 1)
  const { data, error, isPlaceholderData, refetch } = useQuery({
    ...pageQuery({ records: 'products', list: api.products.list, query }, page, cardsPerPage),
    placeholderData: keepPreviousData,
  })

  const { cards, isFresh, pointing } = useStillCards(
    isPlaceholderData ? undefined : hashKey([query, page]),
    data?.items,
  )

  // Deleting the last card of the last page, or an old link, leaves the address past the end.
  const lastPage = data && !isPlaceholderData ? Math.max(data.pageCount, 1) : page
  useEffect(() => {
    if (page > lastPage) change({ page: String(lastPage) }, { replace: true })
  }, [page, lastPage, change])

  if (error && !data) return <LoadFailed error={error} onRetry={refetch} />
  if (!data) return <Loading />
  if (data.total === 0) return <NoRows query={query} empty={empty} />
  return (
    <>
      <ul
        className={styles.cards}
        aria-label={t('office:menu.products')}
        aria-busy={isPlaceholderData}
        {...pointing}
      >
        {cards.map((product) => (
          <ProductCard
            key={product.id}
            product={product}
            isFresh={isFresh(product.id)}
            actions={actionsFor(product)}
          />
        ))}
      </ul>
      <div className={styles.pager}>
        <span aria-live="polite">{t('office:grid.total', { count: data.total })}</span>
        <Pagination
          size="small"
          current={page}
          total={data.total}
          pageSize={cardsPerPage}
          showSizeChanger={false}
          hideOnSinglePage
          onChange={(next) => change({ page: String(next) })}
        />
      </div>
    </>
  )
}

function ProductCard({
  product,
  isFresh,
  actions,
}: {
  product: Product
  isFresh: boolean
  actions: RowAction[]
}) {
  const { t } = useTranslation('products')
  const { search } = useLocation()
  return (
    <li className={styles.card} data-fresh={isFresh}>
      <div className={styles.cover}>
        <Thumbnail folder="products" file={product.pictures[0]} size={200} />
        {product.status !== 'active' && <StatusPill status={product.status} />}
      </div>
      <Link to={{ pathname: `/admin/editproduct/${product.id}`, search }} title={product.title}>
        <bdi>{product.title}</bdi>
      </Link>
      <Price product={product} />
      <div className={styles.cardEnd}>
        <span>
          {t('columns.stock')} <Stock quantity={product.quantity} />
        </span>
        {actions.map(({ label, icon, run }) => (
          <Button
            key={label}
            type="text"
            size="small"
            icon={icon}
            title={label}
            aria-label={label}
            onClick={(event) => event.detail <= 1 && run()}
          />
        ))}
      </div>
    </li>
  )
}
