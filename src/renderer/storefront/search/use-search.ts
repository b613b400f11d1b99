import { useSearchParams } from 'react-router-dom'
import { readSearch, type Search, writeSearch } from './search'

type ChangeSearch = (changes: Partial<Search>, options?: { replace?: boolean }) => void

/** The search lives in the address, so links and Back work. Any change returns to the first page. */
export function useSearch(): [Search, ChangeSearch] {
  const [parameters, setParameters] = useSearchParams()
  const search = readSearch(parameters)
  return [
    search,
    (changes, options) =>
      // Flushed, so that a checkbox answers within its own click.
      setParameters(writeSearch({ ...search, ...changes }), {
        ...options,
        preventScrollReset: true,
        flushSync: true,
      }),
  ]
}
