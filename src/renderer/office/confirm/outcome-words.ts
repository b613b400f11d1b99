import { useTranslation } from 'react-i18next'
import { formatShopTime, shopClock, shopDay } from '@shared/calendar'
import type { Language } from '@shared/languages'
import { useLanguage } from '@renderer/locales/use-language'
import type { Recorded } from './seat'

/** `18:30`, with its date unless it is today. */
export const formatCallTime = (instant: string, language: Language): string =>
  shopDay(instant) === shopDay(new Date()) ? shopClock(instant).slice(-5) : formatShopTime(instant, language)

export function useOutcomeWords(): (recorded: Recorded) => string {
  const { t } = useTranslation('calls')
  const language = useLanguage()
  return ({ order, outcome, callAt }) =>
    t(`recorded.${outcome}`, { number: order.number, time: callAt && formatCallTime(callAt, language) })
}
