import { useCallback } from 'react'
import { useNavigate, useSearchParams } from 'react-router-dom'
import { limits } from '@shared/limits'
import type { ListQuery } from '@renderer/api/list-query'

type Changes = Record<string, string | null | undefined>

/** The list's search (`q`), sort and filters live in the address. An empty value takes a parameter out. */
export function useListAddress() {
  const [parameters] = useSearchParams()
  const navigate = useNavigate()

  const change = useCallback(
    (changes: Changes, { replace = false } = {}): void => {
      // Read afresh: two changes can come before the next render.
      const next = new URLSearchParams(window.location.search)
      next.delete('page')
      for (const [name, value] of Object.entries(changes)) {
        if (value) next.set(name, value)
        else next.delete(name)
      }
      void navigate({ pathname: window.location.pathname, search: next.toString() }, { replace })
    },
    [navigate],
  )

  function clearFilters(): void {
    const names = [...parameters.keys()].filter((name) => name !== 'sort')
    change(Object.fromEntries(names.map((name) => [name, null])))
  }

  return { parameters, change, clearFilters }
}

/** The known values of a parameter that holds several, such as `status=new.packed`. */
export function readChoices<Choice extends string>(text: string | null, known: readonly Choice[]): Choice[] {
  const chosen = text?.split('.') ?? []
  return known.filter((choice) => chosen.includes(choice))
}

export const writeChoices = (choices: string[]): string => choices.join('.')

/** Whether a filter, or a bound of one, narrows anything. */
const isSet = (value: unknown): boolean =>
  typeof value === 'object' && value !== null ? Object.values(value).some(isSet) : value !== undefined

export const isNarrowed = ({ keyword, filters }: ListQuery): boolean => Boolean(keyword) || isSet(filters)

/** What the address asks for. A sort that no column offers, as in an edited link, gives way to `defaultSort`. */
export function useListQuery<Query extends ListQuery>(
  columns: { sort?: string }[],
  { filters, defaultSort }: { filters?: Query['filters']; defaultSort?: Query['sort'] } = {},
): Query {
  const [parameters] = useSearchParams()
  const keyword = parameters.get('q')?.trim().slice(0, limits.keywordMax) || undefined
  const asked = parameters.get('sort') ?? ''
  const isOffered = columns.some((column) => column.sort === asked.replace(/^-/, ''))
  return { keyword, sort: isOffered ? asked : defaultSort, filters } as Query
}
