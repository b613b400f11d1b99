import { useTranslation } from 'react-i18next'
import type { DryRun } from '@shared/contract/imports'
import { Pill } from '../ui/pill'
import styles from './import.module.css'

const tones = { created: 'success', updated: 'info', unchanged: 'neutral', badRows: 'danger' } as const

export function Tally({ dryRun }: { dryRun: DryRun }) {
  const { t } = useTranslation('import')
  const names = (['created', 'updated', 'unchanged', 'badRows'] as const).filter(
    (name) => name !== 'badRows' || dryRun.badRows > 0,
  )
  return (
    <div className={styles.tally} role="status" aria-label={t('tally.label')}>
      {names.map((name) => (
        <Pill key={name} tone={dryRun[name] > 0 ? tones[name] : 'neutral'}>
          {t(`tally.${name}`, { total: dryRun[name] })}
        </Pill>
      ))}
    </div>
  )
}
