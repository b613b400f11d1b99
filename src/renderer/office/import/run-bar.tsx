import { Button, Checkbox } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { DryRun, ImportState } from '@shared/contract/imports'
import { isStoppedByErrors } from '@shared/dry-runs'
import { BadRowsButton } from './bad-rows-button'
import styles from './import.module.css'
import { Tally } from './tally'
import type { Import } from './use-import'

export function RunBar({ job, state, dryRun }: { job: Import; state: ImportState; dryRun: DryRun }) {
  const { t } = useTranslation('import')
  const [skipBadRows, setSkipBadRows] = useState(false)
  const [fetchPictures, setFetchPictures] = useState(false)
  const { plan, created, updated, badRows, pictures } = dryRun
  const hasWork = created + updated > 0 || (fetchPictures && pictures > 0)
  // Stays mounted while the server works, so that the choices outlast a new dry run.
  if (state.progress) return null

  return (
    <>
      <Tally dryRun={dryRun} />
      <div className={styles.choices}>
        {badRows > 0 && <BadRowsButton state={state} />}
        {badRows > 0 && (
          <Checkbox checked={skipBadRows} onChange={({ target }) => setSkipBadRows(target.checked)}>
            {t('skipBadRows')}
          </Checkbox>
        )}
        {pictures > 0 && (
          <Checkbox checked={fetchPictures} onChange={({ target }) => setFetchPictures(target.checked)}>
            {t('fetchPictures', { total: pictures })}
          </Checkbox>
        )}
        <Button
          type="primary"
          disabled={!hasWork || isStoppedByErrors(dryRun, skipBadRows) || job.isAsking}
          onClick={() => job.run({ plan, skipBadRows, fetchPictures })}
        >
          {t('run')}
        </Button>
      </div>
    </>
  )
}
