import { useTranslation } from 'react-i18next'
import type { Parcel } from '@renderer/api/couriers'
import { Pill } from '../../ui/pill'

const tones = {
  out: 'info',
  refused: 'danger',
  back: 'neutral',
  owed: 'warning',
  short: 'warning',
  over: 'info',
  settled: 'success',
} as const

function standingOf({ state, owed, collected, due }: Parcel): keyof typeof tones {
  if (state !== 'delivered') return state
  if (owed > 0) return collected > 0 ? 'short' : 'owed'
  return collected > due ? 'over' : 'settled'
}

export function ParcelPill({ parcel }: { parcel: Parcel }) {
  const { t } = useTranslation('couriers')
  const standing = standingOf(parcel)
  return <Pill tone={tones[standing]}>{t(`states.${standing}`)}</Pill>
}
