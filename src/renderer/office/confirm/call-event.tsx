import { useTranslation } from 'react-i18next'
import { formatShopTime } from '@shared/calendar'
import { useLanguage } from '@renderer/locales/use-language'
import type { EventProps } from '../orders/timeline-events'

export function CallEvent({ name, facts: { attempts, callAt, note } }: EventProps) {
  const { t } = useTranslation('calls')
  const time = formatShopTime(String(callAt), useLanguage())
  if (name === 'noAnswer') return t('events.noAnswer', { attempts, time })
  return (
    <>
      {t('events.callBack', { time })} {typeof note === 'string' && <q dir="auto">{note}</q>}
    </>
  )
}
