import i18next from 'i18next'
import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { formatShopTime } from '@shared/calendar'
import type { Activity } from '@shared/models'
import type { ActivityQuery } from '@renderer/api/list-query'
import { useLanguage } from '@renderer/locales/use-language'
import type { GridColumn } from '../grid/columns'
import { CellText } from '../grid/grid-row'
import { joinList } from '../ui/join-list'
import { shownFields, StandingPill } from './activity-facts'
import { actionWords, actorWords, fieldName, recordCount } from './activity-words'
import { FieldChange } from './field-change'

/** The name is cut apart from the count, so that it keeps its start in either direction of writing. */
function recordsOf(activity: Activity) {
  const total = recordCount(activity)
  const label = activity.changes[0]?.label ?? ''
  if (total <= 1) return label
  return (
    <>
      <span>{i18next.t('activity:recordCount', { total })}</span>
      <CellText isQuiet>{`${label}, …`}</CellText>
    </>
  )
}

/** One changed value is shown whole; several by their names; an import by its file's name. */
function summaryOf({ action, note, changes }: Activity) {
  if (action === 'product.import' && note) return <CellText isQuiet>{note}</CellText>
  const fields = changes.flatMap((change) => shownFields(change).map((field) => ({ ...change, ...field })))
  const [only] = fields
  if (only && fields.length === 1) return <FieldChange {...only} />
  const names = new Set(fields.map(({ entity, field }) => fieldName(entity, field)))
  return <CellText isQuiet>{joinList([...names])}</CellText>
}

export function useActivityColumns(): GridColumn<Activity, ActivityQuery>[] {
  const { t } = useTranslation('activity')
  const language = useLanguage()
  return useMemo(
    () => [
      {
        id: 'createdAt',
        title: t('columns.when'),
        width: 146,
        sort: 'createdAt',
        cell: ({ createdAt }) => <CellText isQuiet>{formatShopTime(createdAt, language)}</CellText>,
      },
      { id: 'actor', title: t('columns.who'), width: 140, grow: 0.6, cell: actorWords },
      { id: 'action', title: t('columns.what'), width: 196, grow: 1.5, cell: actionWords },
      { id: 'records', title: t('columns.records'), width: 176, grow: 2, cell: recordsOf },
      { id: 'change', title: t('columns.change'), width: 210, grow: 2, cell: summaryOf },
      {
        id: 'standing',
        title: t('columns.standing'),
        width: 124,
        cell: (activity) => <StandingPill activity={activity} />,
      },
    ],
    [t, language],
  )
}
