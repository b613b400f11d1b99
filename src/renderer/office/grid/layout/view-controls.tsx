import { BookOutlined, InsertRowRightOutlined } from '@ant-design/icons'
import { lazy } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate, useSearchParams } from 'react-router-dom'
import type { ListQuery } from '@renderer/api/list-query'
import type { Records } from '../../data/query-keys'
import type { GridColumn } from '../columns'
import { PanelButton } from './panel-button'
import { useColumnLayout } from './use-column-layout'
import { useRemembered } from './use-remembered'
import { isSameView, readViews, searchOf } from './views'

const ViewsPanel = lazy(async () => ({ default: (await import('./views-panel')).ViewsPanel }))
const ColumnsPanel = lazy(async () => ({ default: (await import('./columns-panel')).ColumnsPanel }))

interface ViewControlsProps<Item, Query extends ListQuery> {
  records: Records
  columns: GridColumn<Item, Query>[]
}

/** The Views and Columns buttons of a list. */
export function ViewControls<Item, Query extends ListQuery>({
  records,
  columns,
}: ViewControlsProps<Item, Query>) {
  const { t } = useTranslation('sheet')
  const navigate = useNavigate()
  const [parameters] = useSearchParams()
  const { layout, setLayout, all } = useColumnLayout(records, columns)
  const [views, setViews] = useRemembered(`views.${records}`, readViews)

  const shown = { search: searchOf(parameters), layout }
  const current = views.find((view) => isSameView(view, shown))

  return (
    <>
      <PanelButton label={t('views.title')} chosen={current?.name} icon={<BookOutlined aria-hidden />}>
        {(close) => (
          <ViewsPanel
            views={views}
            shown={shown}
            onChange={setViews}
            onChoose={(view) => {
              setLayout(view.layout)
              void navigate({ search: view.search })
              close()
            }}
          />
        )}
      </PanelButton>
      <PanelButton label={t('columns.title')} icon={<InsertRowRightOutlined aria-hidden />}>
        {() => <ColumnsPanel columns={all} layout={layout} onChange={setLayout} />}
      </PanelButton>
    </>
  )
}
