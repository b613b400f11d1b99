/** Searches, filters, sorts and pages records in memory, as Hanout's server does in its database. */
import { shopDay } from '@shared/calendar'
import { limits } from '@shared/limits'
import type { Page } from '@shared/models'
import { fold } from '@shared/text'
import type { FilterValue, ListQuery } from '../list-query'

export interface Listed {
  id: string
  createdAt: string
}

export interface Source<Item> {
  /** Oldest first. */
  all(): Promise<Item[]>
  get(id: string): Promise<Item>
  /** What a search looks through. */
  textOf(item: Item): string
  /** Fields that a query may name, and that the record does not have as they are. */
  derived?: Record<string, (item: Item) => unknown>
}

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' })

const compare = (a: unknown, b: unknown): number =>
  typeof a === 'string' && typeof b === 'string' ? collator.compare(a, b) : Number(a) - Number(b)

function matches(value: unknown, filter: FilterValue): boolean {
  if (Array.isArray(value)) return value.some((one) => matches(one, filter))
  if (Array.isArray(filter)) return filter.some((wanted) => wanted === value)
  if (typeof filter !== 'object') return value === filter
  if (value === null) return false
  const { gte, gt, lte, lt } = filter
  return (
    (gte === undefined || compare(value, gte) >= 0) &&
    (gt === undefined || compare(value, gt) > 0) &&
    (lte === undefined || compare(value, lte) <= 0) &&
    (lt === undefined || compare(value, lt) < 0)
  )
}

/** Every record that a query matches, in its order. */
export async function select<Item extends Listed>(source: Source<Item>, query: ListQuery): Promise<Item[]> {
  const { keyword = '', sort = '-createdAt', filters = {} } = query
  const valueOf = (item: Item, field: string): unknown =>
    source.derived?.[field]?.(item) ?? item[field as keyof Item]

  let items = await source.all()
  for (const [field, filter] of Object.entries(filters)) {
    if (filter === undefined || (Array.isArray(filter) && filter.length === 0)) continue
    items = items.filter((item) =>
      matches(field === 'createdAt' ? shopDay(item.createdAt) : valueOf(item, field), filter),
    )
  }
  for (const word of fold(keyword).split(' ').filter(Boolean)) {
    items = items.filter((item) => fold(source.textOf(item)).includes(word))
  }

  const field = sort.replace(/^-/, '')
  const sorted =
    field === 'createdAt' ? items : items.toSorted((a, b) => compare(valueOf(a, field), valueOf(b, field)))
  return sort.startsWith('-') ? sorted.toReversed() : sorted
}

export function pageFrom<Item>(
  items: Item[],
  { page = 1, limit = limits.pageSize.default }: ListQuery,
): Page<Item> {
  return {
    items: items.slice((page - 1) * limit, page * limit),
    total: items.length,
    pageCount: Math.ceil(items.length / limit),
  }
}

export const readerOf = <Item extends Listed>(source: Source<Item>) => ({
  get: source.get,
  list: async (query: ListQuery): Promise<Page<Item>> => pageFrom(await select(source, query), query),
})
