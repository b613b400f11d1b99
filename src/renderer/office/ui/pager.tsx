import { Pagination, type PaginationProps } from 'antd'

/** Previous and next for a plain table. It shows only when there is more than one page. */
export function Pager(pages: Pick<PaginationProps, 'current' | 'pageSize' | 'total' | 'onChange'>) {
  return (
    <Pagination
      {...pages}
      align="end"
      size="small"
      simple={{ readOnly: true }}
      hideOnSinglePage
      showSizeChanger={false}
    />
  )
}
