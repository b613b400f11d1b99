import { useInfiniteQuery } from '@tanstack/react-query'
import { Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { formatShopTime } from '@shared/calendar'
import type { Activity } from '@shared/models'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { describeError } from '../ui/describe-error'
import { activityPath } from './activity-facts'
import { actorWords } from './activity-words'
import styles from './activity.module.css'

interface RecordHistoryProps {
  record: { id: string; createdAt: string }
  /** What an activity did to this record. Null leaves it out. */
  describe: (activity: Activity) => ReactNode
  /** The last line, where no step tells of the record's making. */
  origin: string
}

/** One record's changes, newest first. Each links to its whole activity. */
export function RecordHistory({ record, describe, origin }: RecordHistoryProps) {
  const { t } = useTranslation('activity')
  const language = useLanguage()
  const query = { filters: { record: record.id } }
  const { data, error, hasNextPage, isFetchingNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: keys.list('activity', query),
    queryFn: ({ pageParam, signal }) => api.activity.list({ ...query, page: pageParam }, signal),
    initialPageParam: 1,
    getNextPageParam: ({ pageCount }, _, page) => (page < pageCount ? page + 1 : undefined),
  })
  const steps = (data?.pages.flatMap(({ items }) => items) ?? [])
    .map((activity) => ({ activity, words: describe(activity) }))
    .filter(({ words }) => words !== null)
  const isMakingTold = steps.some(({ activity }) => activity.changes[0]?.kind === 'create')
  const timeOf = (at: string) => <time dateTime={at}>{formatShopTime(at, language)}</time>

  return (
    <>
      {error && <p role="alert">{describeError(error)}</p>}
      <ol className={styles.history} aria-label={t('history.all')}>
        {steps.map((step) => (
          <li key={step.activity.id}>
            <div>{step.words}</div>
            <bdi className={styles.quiet}>{actorWords(step.activity)}</bdi>
            <Link to={`${activityPath}/${step.activity.id}`} className={styles.when}>
              {timeOf(step.activity.createdAt)}
            </Link>
          </li>
        ))}
        {!hasNextPage && !isMakingTold && (
          <li>
            <div>{origin}</div>
            <span className={styles.when}>{timeOf(record.createdAt)}</span>
          </li>
        )}
      </ol>
      {hasNextPage && (
        <Button size="small" loading={isFetchingNextPage} onClick={() => void fetchNextPage()}>
          {t('history.older')}
        </Button>
      )}
    </>
  )
}
