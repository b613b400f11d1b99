import { CheckCircleOutlined } from '@ant-design/icons'
import { useTranslation } from 'react-i18next'
import { Outlet } from 'react-router-dom'
import { useLanguage } from '@renderer/locales/use-language'
import { askToReverse } from '../activity/undo-stack'
import { LoadFailed, Loading, Notice } from '../ui/notice'
import { Page } from '../ui/page'
import { CallCard } from './call-card'
import styles from './confirm.module.css'
import { KeyButton } from '../ui/key-button'
import { OutcomeBar } from './outcome-bar'
import { formatCallTime, useOutcomeWords } from './outcome-words'
import type { Recorded, Turn } from './seat'
import { useTurn } from './use-turn'

export function ConfirmPage() {
  const { t } = useTranslation(['calls', 'office'])
  const { turn, error, refetch, record, moveOn, isReady } = useTurn()

  function content() {
    if (error) return <LoadFailed error={error} onRetry={refetch} />
    if (!turn) return <Loading />
    const { call, isLost, round } = turn
    if (!call) return <NoCall turn={turn} onUnskip={() => moveOn('unskip')} />
    return (
      <div key={round} className={styles.turn}>
        <CallCard call={call} isLost={isLost} />
        {isLost ? (
          <div className={styles.lost} role="alert">
            <strong>{t('lost')}</strong>
            <KeyButton letter="S" size="large" type="primary" onClick={() => moveOn('next')}>
              {t('next')}
            </KeyButton>
          </div>
        ) : (
          <OutcomeBar order={call.order} isReady={isReady} onRecord={record} onSkip={() => moveOn('skip')} />
        )}
      </div>
    )
  }

  return (
    <Page
      title={t('office:menu.calls')}
      actions={
        <>
          <div className={styles.last} role="status">
            {turn?.last && <LastOutcome recorded={turn.last} />}
          </div>
          {turn && <span className={styles.queue}>{t('queue', { ...turn.queue })}</span>}
        </>
      }
    >
      {content()}
      <Outlet />
    </Page>
  )
}

/** In the title's line, where a toast for each of a hundred calls would lie over the next customer. */
function LastOutcome({ recorded }: { recorded: Recorded }) {
  const { t } = useTranslation('calls')
  const words = useOutcomeWords()(recorded)
  const { activityId } = recorded
  return (
    <>
      {words}
      {activityId && (
        <KeyButton
          letter="U"
          size="small"
          onClick={() => askToReverse({ direction: 'undo', step: { activityId, words } })}
        >
          {t('undo')}
        </KeyButton>
      )}
    </>
  )
}

function NoCall({ turn: { queue, hasSkipped }, onUnskip }: { turn: Turn; onUnskip: () => void }) {
  const { t } = useTranslation('calls')
  const language = useLanguage()
  const mayUnskip = hasSkipped && queue.due > 0
  const hints = [
    queue.due > 0 && t(mayUnskip ? 'empty.skipped' : 'empty.held'),
    queue.nextAt && t('empty.nextAt', { time: formatCallTime(queue.nextAt, language) }),
    t('empty.hint'),
  ]
  return (
    <Notice icon={<CheckCircleOutlined />} title={t('empty.title')} hint={hints.filter(Boolean).join(' ')}>
      {mayUnskip && (
        <KeyButton letter="S" onClick={onUnskip}>
          {t('empty.unskip')}
        </KeyButton>
      )}
    </Notice>
  )
}
