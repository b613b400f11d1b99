import { useQuery } from '@tanstack/react-query'
import { useParams } from 'react-router-dom'
import { keys, type Records } from '../data/query-keys'

/**
 * The record named by the route's `:id`, read as its form opens and when the shop's events say so. It is kept apart
 * from the shop's other queries, since a copy from the cache could be old.
 */
export function useEditedRecord<Item>(
  records: Records,
  get: (id: string, signal: AbortSignal) => Promise<Item>,
) {
  const { id = '' } = useParams()
  return useQuery({
    queryKey: [...keys.edited, records, id],
    queryFn: ({ signal }) => get(id, signal),
    staleTime: Infinity,
    gcTime: 0,
  })
}
