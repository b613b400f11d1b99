import { InboxOutlined } from '@ant-design/icons'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { can } from '@shared/roles'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { StatusPill } from '../orders/order-facts'
import { useUser } from '../session/session'
import { Money } from '../ui/money'
import { Thumbnail } from '../ui/thumbnail'
import { useSettled } from '../ui/use-settled'
import type { OfficeCommand } from './use-commands'

export interface Found extends OfficeCommand {
  detail?: string | null
  end?: ReactNode
}

const foundMax = 5

/** The first orders and products that match what is typed. While `isSearching`, they match earlier text. */
export function useFoundRecords(typed: string) {
  const { t } = useTranslation(['orders', 'office'])
  const { role } = useUser()
  const navigate = useNavigate()
  const keyword = useSettled(typed)
  const query = { keyword, limit: foundMax }

  const orders = useQuery({
    queryKey: keys.list('orders', query),
    queryFn: ({ signal }) => api.orders.list(query, signal),
    enabled: keyword !== '' && can(role, 'manageOrders'),
    placeholderData: keepPreviousData,
  })
  const products = useQuery({
    queryKey: keys.list('products', query),
    queryFn: ({ signal }) => api.products.list(query, signal),
    enabled: keyword !== '',
    placeholderData: keepPreviousData,
  })

  const leadingTo = (path: string) => ({ id: path, run: () => void navigate(path) })
  function withTheRest(found: Found[], listPath: string, total = 0): Found[] {
    if (typed === '' || keyword === '') return []
    if (total <= found.length) return found
    const all = leadingTo(`${listPath}?${new URLSearchParams({ q: keyword }).toString()}`)
    return [...found, { ...all, icon: null, label: t('office:palette.showAll', { total }) }]
  }

  const foundOrders = (orders.data?.items ?? []).map((order) => ({
    ...leadingTo(`/admin/orders/${order.id}`),
    icon: <InboxOutlined />,
    label: t('title', { number: order.number }),
    detail: order.customer.name,
    end: <StatusPill order={order} />,
  }))
  const foundProducts = (products.data?.items ?? []).map(({ id, title, sku, pictures, priceCentimes }) => ({
    ...leadingTo(`/admin/editproduct/${id}`),
    icon: <Thumbnail folder="products" file={pictures[0]} size={24} />,
    label: title,
    detail: sku,
    end: <Money centimes={priceCentimes} />,
  }))
  const isReading = [orders, products].some(
    (read) => read.isFetching && (read.isPlaceholderData || !read.data),
  )
  return {
    orders: withTheRest(foundOrders, '/admin/allorders', orders.data?.total),
    products: withTheRest(foundProducts, '/admin/allproducts', products.data?.total),
    isSearching: typed !== '' && (typed !== keyword || isReading),
    error: orders.error ?? products.error,
  }
}
