import { useQuery } from '@tanstack/react-query'
import type { Letterhead } from '@shared/invoices'
import { api } from '../api'
import { keys } from '../data/query-keys'

export function useLetterhead(): Letterhead | undefined {
  return useQuery({
    queryKey: [...keys.shop, 'settings', 'letterhead'],
    queryFn: ({ signal }) => api.papers.letterhead(signal),
  }).data
}
