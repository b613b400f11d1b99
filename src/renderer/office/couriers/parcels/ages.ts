/** An age in the address: `8-15` is owed for 8 to 14 days, `31-` for 31 or more, and `any` is owed at all. */
import { useTranslation } from 'react-i18next'
import { ageBands } from '@shared/parcels'

export const ageOf = (band: number): string => `${ageBands[band]}-${ageBands[band + 1] ?? ''}`

export function readAge(text: string | null): { least: number; until?: number } | undefined {
  if (text === 'any') return { least: 0 }
  const [, least, until] = /^(\d{1,3})-(\d{0,3})$/.exec(text ?? '') ?? []
  return least ? { least: Number(least), until: until ? Number(until) : undefined } : undefined
}

export function useAgeWords(): (age: string) => string {
  const { t } = useTranslation('couriers')
  return (age) => {
    const { least = 0, until } = readAge(age) ?? {}
    if (until) return t('ages.between', { least, most: until - 1 })
    return least === 0 ? t('ages.any') : t('ages.over', { days: least - 1 })
  }
}
