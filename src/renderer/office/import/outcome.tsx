import { CheckCircleOutlined, RollbackOutlined } from '@ant-design/icons'
import { useQueryClient } from '@tanstack/react-query'
import { Button } from 'antd'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import type { DryRun, ImportState } from '@shared/contract/imports'
import { host } from '@renderer/host/office-host'
import { UndoButton } from '../activity/undo-button'
import { useOutcome } from '../activity/use-outcome'
import { keys } from '../data/query-keys'
import { Notice } from '../ui/notice'
import { BadRowsButton } from './bad-rows-button'
import styles from './import.module.css'
import { ProblemTable } from './problem-table'
import { Tally } from './tally'

interface OutcomeProps {
  state: ImportState
  dryRun: DryRun
  outcome: NonNullable<ImportState['outcome']>
}

export function Outcome({ state, dryRun, outcome: { activity, pictures } }: OutcomeProps) {
  const { t } = useTranslation('import')
  const navigate = useNavigate()
  const queryClient = useQueryClient()
  const { reversal, isUndone } = useOutcome(activity)

  useEffect(() => {
    void queryClient.invalidateQueries({ queryKey: keys.shop })
    host.refreshPreview()
  }, [queryClient])

  const hint = [pictures && t('done.pictures', pictures), state.stopped && t('done.picturesStopped')]
  return (
    <>
      <Notice
        icon={isUndone ? <RollbackOutlined /> : <CheckCircleOutlined />}
        title={t(isUndone ? 'done.undone' : 'done.title')}
        hint={isUndone ? undefined : hint.filter(Boolean).join(' ')}
      >
        <div className={styles.outcome}>
          {!isUndone && <Tally dryRun={dryRun} />}
          <div className={styles.choices}>
            <Button type="primary" autoFocus onClick={() => void navigate('/admin/allproducts')}>
              {t('done.products')}
            </Button>
            {dryRun.badRows > 0 && <BadRowsButton state={state} />}
            {reversal && <UndoButton {...reversal} size="medium" />}
          </div>
        </div>
      </Notice>
      {pictures && pictures.failed > 0 && (
        <ProblemTable id={state.id} version="done" list="pictureFailures" count={pictures.failed} />
      )}
    </>
  )
}
