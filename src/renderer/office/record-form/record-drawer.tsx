import type { UseQueryResult } from '@tanstack/react-query'
import { Fragment, type ReactNode } from 'react'
import { ListDrawer } from '../ui/list-drawer'
import { LoadFailed, Loading } from '../ui/notice'

interface RecordDrawerProps<Item> {
  record: UseQueryResult<Item>
  title: ReactNode
  listPath: string
  width?: number
  extra?: ReactNode
  footer?: ReactNode
  children: (item: Item) => ReactNode
}

/** A drawer that opens at once, and shows the form when its record has arrived. */
export function RecordDrawer<Item extends { id: string }>({
  record,
  children,
  ...drawer
}: RecordDrawerProps<Item>) {
  function content(): ReactNode {
    if (record.data) return <Fragment key={record.data.id}>{children(record.data)}</Fragment>
    return record.isError ? <LoadFailed error={record.error} onRetry={record.refetch} /> : <Loading />
  }
  return <ListDrawer {...drawer}>{content()}</ListDrawer>
}
