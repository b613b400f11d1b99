import type { UseQueryResult } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Navigate } from 'react-router-dom'
import type { Page } from '@shared/models'
import { Loaded } from './loaded'
import { Pagination, usePageLink } from './pagination'

interface PagedListProps<Item> {
  query: UseQueryResult<Page<Item>>
  skeleton: ReactNode
  empty: ReactNode
  anchor?: string
  children: (items: Item[]) => ReactNode
}

/** One page of a list, in each of its states. An address that points past the end leads to the last page. */
export function PagedList<Item>({ query, skeleton, empty, anchor, children }: PagedListProps<Item>) {
  const pageLink = usePageLink()
  return (
    <Loaded query={query} skeleton={skeleton}>
      {({ items, total, pageCount }) => {
        if (total === 0) return empty
        if (items.length === 0)
          return query.isFetching ? skeleton : <Navigate to={pageLink(pageCount)} replace />
        return (
          <div aria-busy={query.isPlaceholderData} style={{ opacity: query.isPlaceholderData ? 0.6 : 1 }}>
            {children(items)}
            <Pagination pageCount={pageCount} anchor={anchor} />
          </div>
        )
      }}
    </Loaded>
  )
}
