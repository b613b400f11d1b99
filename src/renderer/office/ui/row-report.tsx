import { useTranslation } from 'react-i18next'
import type { RowOutcome } from '@renderer/api/editor'
import { describeError } from './describe-error'
import { Pill } from './pill'
import styles from './row-report.module.css'

const tones = { failed: 'danger', done: 'success', unchanged: 'neutral' } as const

/** What became of each row of a bulk change, failures first. */
export function RowReport({ rows }: { rows: RowOutcome[] }) {
  const { t } = useTranslation('office')
  const sorted = Object.keys(tones).flatMap((outcome) => rows.filter((row) => row.outcome === outcome))
  return (
    <ul className={styles.rows} aria-label={t('rows.label')} tabIndex={0}>
      {sorted.map(({ id, label, outcome, error }) => (
        <li key={id}>
          <bdi>{label}</bdi>
          <Pill tone={tones[outcome]}>{t(`rows.${outcome}`)}</Pill>
          {error && <p>{describeError(error)}</p>}
        </li>
      ))}
    </ul>
  )
}
