import { DesktopOutlined, GlobalOutlined, MobileOutlined } from '@ant-design/icons'
import { useMutation, useQuery } from '@tanstack/react-query'
import { Button } from 'antd'
import { useId } from 'react'
import { useTranslation } from 'react-i18next'
import { formatShopTime } from '@shared/calendar'
import type { OpenSession } from '@shared/contract/accounts'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { LoadFailed, Loading } from '../ui/notice'
import { Pill } from '../ui/pill'
import { useToast } from '../ui/use-toast'
import styles from './staff.module.css'

/** Signing in and out is no activity, so no event tells of it. */
const rereadMs = 15_000

/** Where a member of staff is signed in. Without `memberId`, that is oneself. */
export function SessionList({ memberId }: { memberId?: string }) {
  const { t } = useTranslation('staff')
  const toast = useToast()
  const headingId = useId()
  const {
    data: sessions,
    error,
    refetch,
  } = useQuery({
    queryKey: [...keys.one('staff', memberId ?? 'own'), 'sessions'],
    queryFn: ({ signal }) => api.staff.sessions(memberId, signal),
    refetchInterval: rereadMs,
    staleTime: 0,
  })
  const ending = useMutation({
    mutationFn: (sessionId?: string) => api.staff.endSessions(memberId, sessionId),
    onSuccess: (_, sessionId) => toast.success(t(sessionId ? 'sessions.ended' : 'sessions.allEnded')),
    onError: (failure) => toast.failure(failure),
  })

  function content() {
    if (!sessions) return error ? <LoadFailed error={error} onRetry={refetch} /> : <Loading />
    if (sessions.length === 0) return <p>{t('sessions.none')}</p>
    return (
      <ul>
        {sessions.map((session) => (
          <SessionRow
            key={session.id}
            session={session}
            isEnding={ending.isPending && ending.variables === session.id}
            onEnd={() => ending.mutate(session.id)}
          />
        ))}
      </ul>
    )
  }

  const others = sessions?.filter(({ isCurrent }) => !isCurrent) ?? []
  return (
    <section className={styles.sessions} aria-labelledby={headingId}>
      <header>
        <h2 id={headingId}>{t('sessions.title')}</h2>
        {others.length > 1 && (
          <Button
            size="small"
            loading={ending.isPending && !ending.variables}
            onClick={() => ending.mutate(undefined)}
          >
            {t(others.length === sessions?.length ? 'sessions.endAll' : 'sessions.endOthers')}
          </Button>
        )}
      </header>
      {content()}
    </section>
  )
}

function DeviceIcon({ session: { app, system } }: { session: OpenSession }) {
  if (system === 'Android' || system === 'iOS') return <MobileOutlined aria-hidden />
  return app === 'Hanout' ? <DesktopOutlined aria-hidden /> : <GlobalOutlined aria-hidden />
}

interface SessionRowProps {
  session: OpenSession
  isEnding: boolean
  onEnd: () => void
}

function SessionRow({ session, isEnding, onEnd }: SessionRowProps) {
  const { t } = useTranslation('staff')
  const language = useLanguage()
  const deviceId = useId()
  const { app, system, computer, address, isCurrent, createdAt, lastUsedAt } = session
  return (
    <li>
      <DeviceIcon session={session} />
      <div>
        <p id={deviceId}>
          <strong>
            <bdi>{[app ?? t('sessions.otherProgram'), system, computer].filter(Boolean).join(' · ')}</bdi>
          </strong>
          <bdi>{address}</bdi>
        </p>
        <small>
          {t('sessions.times', {
            used: formatShopTime(lastUsedAt, language),
            begun: formatShopTime(createdAt, language),
          })}
        </small>
      </div>
      {isCurrent ? (
        <Pill tone="success">{t('sessions.current')}</Pill>
      ) : (
        <Button size="small" aria-describedby={deviceId} loading={isEnding} onClick={onEnd}>
          {t('sessions.end')}
        </Button>
      )}
    </li>
  )
}
