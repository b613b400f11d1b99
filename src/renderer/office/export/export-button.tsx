import { DownloadOutlined } from '@ant-design/icons'
import { Button, type MenuProps } from 'antd'
import { useTranslation } from 'react-i18next'
import type { ListExport } from '@renderer/api/export-list'
import type { ListQuery } from '@renderer/api/list-query'
import { supports } from '../api'
import type { GridColumn } from '../grid/columns'
import { useVisibleColumnIds } from '../grid/layout/use-column-layout'
import { stacking } from '../theme/stacking'
import { ButtonMenu } from '../ui/button-menu'
import { useExport } from './use-export'

interface ExportButtonProps<Item, Query extends ListQuery> {
  records: ListExport['records']
  query: ListQuery
  columns: GridColumn<Item, Query>[]
}

const formats = ['xlsx', 'csv'] as const

/** Saves a list as it is on screen: its search, filters, sort and columns, with every row that matches. */
export function ExportButton<Item, Query extends ListQuery>(props: ExportButtonProps<Item, Query>) {
  const { records, query } = props
  const { t } = useTranslation('office')
  const columns = useVisibleColumnIds(records, props.columns)
  const exportList = useExport()
  if (!supports('export')) return null

  const items: MenuProps['items'] = formats.map((format) => ({
    key: format,
    label: t(`export.formats.${format}`),
    onClick: () => void exportList({ records, query, columns, format }),
  }))
  // The last export's toast lies just where this menu opens.
  return (
    <ButtonMenu menu={{ items }} placement="bottomRight" styles={{ root: { zIndex: stacking.aboveToasts } }}>
      <Button icon={<DownloadOutlined aria-hidden />}>{t('export.action')}</Button>
    </ButtonMenu>
  )
}
