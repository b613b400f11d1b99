import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { limits } from '@shared/limits'
import type { ListQuery } from '@renderer/api/list-query'
import { host } from '@renderer/host/office-host'
import { api } from '../api'
import { keys } from '../data/query-keys'

const everyCourier: ListQuery = { sort: 'name', limit: limits.pageSize.max }

export const useCouriers = () =>
  useQuery({
    queryKey: keys.list('couriers', everyCourier),
    queryFn: ({ signal }) => api.couriers.list(everyCourier, signal),
    select: ({ items }) => items,
  })

export const useBalances = () =>
  useQuery({ queryKey: [...keys.shop, 'balances'], queryFn: ({ signal }) => api.couriers.balances(signal) })

/** Starts from the courier that was last chosen on this computer. */
export function useChosenCourier() {
  const couriers = useCouriers()
  const [id, setId] = useState(() => host.preferences.get('courier'))
  function choose(chosen: string): void {
    host.preferences.set('courier', chosen)
    setId(chosen)
  }
  return { couriers, choose, courier: couriers.data?.find((one) => one.id === id) ?? couriers.data?.[0] }
}
