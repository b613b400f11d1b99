import { useQuery } from '@tanstack/react-query'
import { useParams } from 'react-router-dom'
import type { Records } from '../data/query-keys'

/**
 * The record named by the route's `:id`, read once as its form opens. It is kept apart from the shop's other
 * queries: a copy from the cache could be old, and a refresh that fails must not take the form away.
 */
export function useEditedRecord<Item>(
  records: Records,
  get: (id: string, signal: AbortSignal) => Promise<Item>,
) {
  const { id = '' } = useParams()
  return useQuery({
    queryKey: ['edited', records, id],
    queryFn: ({ signal }) => get(id, signal),
    staleTime: Infinity,
    gcTime: 0,
  })
}
