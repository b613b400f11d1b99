import { keepPreviousData, queryOptions, useQuery } from '@tanstack/react-query'
import type { Basket } from '@shared/order-draft'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { useSettled } from '../ui/use-settled'

export const quoteQuery = (basket: Basket, orderId?: string) =>
  queryOptions({
    queryKey: [...keys.shop, 'quote', orderId, basket],
    queryFn: () => api.desk.quote(basket, orderId),
    gcTime: 0,
  })

/** The shop's price for the basket, asked once the typing of a city or a coupon pauses. */
export function useQuote(basket: Basket, orderId?: string) {
  const city = useSettled(basket.city)
  const coupon = useSettled(basket.coupon)
  return useQuery({ ...quoteQuery({ ...basket, city, coupon }, orderId), placeholderData: keepPreviousData })
}
