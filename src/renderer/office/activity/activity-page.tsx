import { HistoryOutlined, RedoOutlined, UndoOutlined } from '@ant-design/icons'
import { skipToken, useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Outlet, useSearchParams } from 'react-router-dom'
import { addDays, shopDay } from '@shared/calendar'
import { type Activity, entities } from '@shared/models'
import { can, canFollow } from '@shared/roles'
import type { ActivityQuery } from '@renderer/api/list-query'
import { api } from '../api'
import { keys } from '../data/query-keys'
import type { RowAction } from '../grid/columns'
import { ChoiceFilter, ClearFilters, readId } from '../grid/filters'
import { Grid } from '../grid/grid'
import { readChoices, useListQuery } from '../grid/list-address'
import { SearchBox } from '../grid/search-box'
import { useUser } from '../session/session'
import { Notice } from '../ui/notice'
import { Page } from '../ui/page'
import { useGoTo } from '../ui/use-go-to'
import { useActivityColumns } from './activity-columns'
import { activityPath, reversalOf } from './activity-facts'
import { actionWords, recordWords } from './activity-words'
import { askToReverse } from './undo-stack'

const periods = ['today', 'week', 'month'] as const
const daysBefore: Record<(typeof periods)[number], number> = { today: 0, week: 6, month: 29 }

function readActivityFilters(parameters: URLSearchParams): ActivityQuery['filters'] {
  const [period] = readChoices(parameters.get('period'), periods)
  return {
    user: readId(parameters.get('who')),
    entity: readChoices(parameters.get('kind'), entities),
    createdAt: period && { gte: addDays(shopDay(new Date()), -daysBefore[period]) },
  }
}

function ActivityFilters() {
  const { t } = useTranslation(['activity', 'orders'])
  const { role } = useUser()
  const { data: staff } = useQuery({
    queryKey: keys.one('activity', 'staff'),
    queryFn: can(role, 'seeAllActivity') ? ({ signal }) => api.activity.staff(signal) : skipToken,
  })
  // A return is filed under its order.
  const kinds = entities.filter((entity) => entity !== 'return' && canFollow(role, entity))
  return (
    <>
      {staff && (
        <ChoiceFilter
          name="who"
          label={t('columns.who')}
          choices={staff.map(({ id, name }) => ({ value: id, label: name }))}
        />
      )}
      <ChoiceFilter
        name="kind"
        label={t('kind')}
        allowsSeveral
        choices={kinds.map((value) => ({ value, label: t(`entities.${value}`) }))}
      />
      <ChoiceFilter
        name="period"
        label={t('columns.when')}
        choices={periods.map((value) => ({ value, label: t(`orders:period.${value}`) }))}
      />
    </>
  )
}

export function ActivityPage() {
  const { t } = useTranslation(['activity', 'office'])
  const goTo = useGoTo()
  const [parameters] = useSearchParams()
  const columns = useActivityColumns()
  const query = useListQuery<ActivityQuery>(columns, {
    filters: readActivityFilters(parameters),
    defaultSort: '-createdAt',
  })

  function actionsFor(activity: Activity): RowAction[] {
    const reversal = reversalOf(activity)
    if (!reversal) return []
    const icon = reversal.direction === 'undo' ? <UndoOutlined /> : <RedoOutlined />
    return [{ label: t(`office:${reversal.direction}.action`), icon, run: () => askToReverse(reversal) }]
  }

  return (
    <Page
      title={t('office:menu.activity')}
      toolbar={
        <>
          <SearchBox placeholder={t('search')} />
          <ActivityFilters />
          <ClearFilters query={query} />
        </>
      }
    >
      <Grid
        label={t('office:menu.activity')}
        records="activity"
        list={api.activity.list}
        query={query}
        columns={columns}
        nameOf={(activity) => `${actionWords(activity)} · ${recordWords(activity)}`}
        empty={<Notice icon={<HistoryOutlined />} title={t('empty')} hint={t('emptyHint')} />}
        onOpen={({ id }) => goTo(`${activityPath}/${id}`)}
        rowActions={actionsFor}
        rowActionsMax={1}
      />
      <Outlet />
    </Page>
  )
}
