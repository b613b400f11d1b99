import { type ColumnLayout, readLayout } from './column-layout'

/** A list as someone likes to see it. */
export interface View {
  name: string
  /** The address's search, filters and sort. */
  search: string
  layout: ColumnLayout
}

export const viewLimits = { count: 30, name: 40 }

/** The same for two addresses that ask for the same list. */
export function searchOf(parameters: URLSearchParams): string {
  const sorted = new URLSearchParams(parameters)
  sorted.delete('page')
  sorted.sort()
  return sorted.toString()
}

export const isSameView = (a: Omit<View, 'name'>, b: Omit<View, 'name'>): boolean =>
  a.search === b.search && JSON.stringify(a.layout) === JSON.stringify(b.layout)

export function readViews(stored: unknown): View[] {
  const entries: Partial<Record<keyof View, unknown>>[] = Array.isArray(stored) ? stored.filter(Boolean) : []
  return entries.flatMap(({ name, search, layout }) =>
    typeof name === 'string' && typeof search === 'string'
      ? { name, search, layout: readLayout(layout) }
      : [],
  )
}
