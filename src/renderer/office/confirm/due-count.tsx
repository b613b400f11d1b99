import { useQuery } from '@tanstack/react-query'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { formatCount } from '../ui/format-count'

/** For the side menu. A call falls due by the clock, which no event announces. */
export function DueCount({ className }: { className?: string }) {
  const language = useLanguage()
  const { data: queue } = useQuery({
    queryKey: [...keys.shop, 'calls'],
    queryFn: ({ signal }) => api.calls.queue(signal),
    refetchInterval: 60_000,
  })
  return queue?.due ? <span className={className}>{formatCount(queue.due, language)}</span> : null
}
