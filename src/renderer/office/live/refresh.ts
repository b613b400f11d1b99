import type { Query } from '@tanstack/react-query'
import type { Entity } from '@shared/models'
import { countAsOwnDoing, isOwnDoing, queryClient } from '../data/query-client'
import { entityOf, keys, type Records } from '../data/query-keys'

/** However many changes arrive, the shop is read again at most this often. */
const pauseMs = 400

const touched = new Set<Entity>()
let isRefreshing = false

const isRecords = (name: unknown): name is Records => typeof name === 'string' && name in entityOf

function dependsOn({ queryKey: [root, subject] }: Query, entities: Entity[]): boolean {
  if (root !== keys.shop[0] && root !== keys.edited[0]) return false
  if (isRecords(subject)) return entities.some((entity) => entity === entityOf[subject])
  return subject === 'meta' || subject === 'settings' ? entities.includes('shop') : true
}

async function refreshTouched(): Promise<void> {
  const entities = [...touched]
  touched.clear()
  const predicate = (query: Query): boolean => dependsOn(query, entities)
  // A reading that is under way may have begun before the change. Cancelling it would starve a slow line.
  const underWay = queryClient.getQueryCache().findAll({ predicate, fetchStatus: 'fetching' })
  await Promise.allSettled(underWay.flatMap(({ promise }) => promise ?? []))
  // What a hidden page shows is read when it comes back.
  const refreshing = queryClient.invalidateQueries({
    predicate,
    refetchType: document.hidden ? 'none' : 'active',
  })
  // A list is redrawn only once no page is being read, so one's own change may be waiting for this reading too.
  if (isOwnDoing()) countAsOwnDoing(refreshing)
  await refreshing
}

/** Reads again whatever shows these kinds of record: at once, or with the rest of a burst. */
export async function refresh(entities: readonly Entity[]): Promise<void> {
  for (const entity of entities) touched.add(entity)
  if (isRefreshing) return
  isRefreshing = true
  while (touched.size > 0) {
    await refreshTouched()
    await new Promise((resolve) => setTimeout(resolve, pauseMs))
  }
  isRefreshing = false
}
