import { queryOptions } from '@tanstack/react-query'
import type { Activity, RecordChange } from '@shared/models'
import { api } from '../api'
import { keys } from '../data/query-keys'

export const timelineQuery = (orderId: string) =>
  queryOptions({
    // Any change may put an event here, so the key is not that of orders alone.
    queryKey: [...keys.shop, 'timeline', orderId],
    queryFn: ({ signal }) => api.desk.timeline(orderId, signal),
  })

export const valuesOf = (fields: RecordChange['fields']): Record<string, unknown> =>
  Object.fromEntries(fields.map(({ field, now }) => [field, now]))

/** Empty unless the activity is a note that has not been erased. */
export function noteIn({ changes }: Activity): string {
  const note = changes.map(({ fields }) => valuesOf(fields)).find(({ event }) => event === 'desk.note')
  return note ? String(note.text) : ''
}
