import { useQuery } from '@tanstack/react-query'
import type { Meta } from '@shared/contract/shop'
import { api } from '../api'
import { keys } from './query-keys'

/** The shop's name and state, once they have arrived. */
export function useShop(): Meta['shop'] | undefined {
  return useQuery({ queryKey: keys.meta, queryFn: ({ signal }) => api.meta(signal) }).data?.shop
}
