import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useParams } from 'react-router-dom'
import { formatShopTime } from '@shared/calendar'
import type { Activity } from '@shared/models'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { RecordDrawer } from '../record-form/record-drawer'
import { LoadFailed, Loading } from '../ui/notice'
import { activityPath, reversalOf, StandingPill } from './activity-facts'
import { actionWords, actorWords } from './activity-words'
import styles from './activity.module.css'
import { changesPerPage, ChangesTable } from './changes-table'
import { UndoButton } from './undo-button'

function ReverseButton({ activity }: { activity: Activity }) {
  const { t } = useTranslation('activity')
  const reversal = reversalOf(activity)
  if (!reversal) return <span className={styles.quiet}>{t('final')}</span>
  return (
    <UndoButton {...reversal} type="primary" size="medium">
      {activity.isPartial ? t(`finish.${reversal.direction}`) : undefined}
    </UndoButton>
  )
}

function WholeActivity({ activity }: { activity: Activity }) {
  const { t } = useTranslation('activity')
  const language = useLanguage()
  const { id, createdAt, changeCount, note } = activity
  const [page, setPage] = useState(1)
  const changes = useQuery({
    // What an activity did never changes, so it sits outside the keys that are read again.
    queryKey: ['activity-changes', id, page],
    queryFn: ({ signal }) => api.activity.changes(id, { page, limit: changesPerPage }, signal),
    placeholderData: keepPreviousData,
  })
  const instead = changes.error ? <LoadFailed error={changes.error} onRetry={changes.refetch} /> : <Loading />

  return (
    <div className={styles.whole}>
      <p className={styles.facts}>
        <bdi>{actorWords(activity)}</bdi>
        <time dateTime={createdAt}>{formatShopTime(createdAt, language)}</time>
        {changeCount > 1 && <span>{t('recordCount', { total: changeCount })}</span>}
      </p>
      {note && <p dir="auto">{note}</p>}
      {changes.data ? (
        <ChangesTable
          changes={changes.data.items}
          total={changeCount}
          page={page}
          onPage={setPage}
          isOutdated={changes.isPlaceholderData}
        />
      ) : (
        instead
      )}
    </div>
  )
}

export function ActivityDrawer() {
  const { t } = useTranslation('office')
  const { id = '' } = useParams()
  const record = useQuery({
    queryKey: keys.one('activity', id),
    queryFn: ({ signal }) => api.activity.get(id, signal),
  })
  const { data } = record
  return (
    <RecordDrawer
      record={record}
      title={data ? actionWords(data) : t('menu.activity')}
      listPath={activityPath}
      width={760}
      extra={data && <StandingPill activity={data} />}
      footer={data && <ReverseButton activity={data} />}
    >
      {(activity) => <WholeActivity activity={activity} />}
    </RecordDrawer>
  )
}
