import { Form, Input, Select } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { addDays, atShopTime, formatDay, shopClock } from '@shared/calendar'
import { callBackDaysMax, type CallOutcome } from '@shared/calls'
import type { Language } from '@shared/languages'
import { limits } from '@shared/limits'
import { useLanguage } from '@renderer/locales/use-language'
import { useToday } from '../coupons/use-today'
import { FormDialog } from '../ui/form-dialog'
import { wholeList } from '../ui/whole-list'
import styles from './confirm.module.css'
import { readTime } from './typed-time'

export interface OutcomeDialogProps {
  onRecord: (outcome: CallOutcome) => void
  onClose: () => void
}

const inAnHour = (): string => shopClock(new Date(Date.now() + 3_600_000).toISOString()).slice(-5)

const isAhead = (day: string, time: string): boolean => Date.parse(atShopTime(day, time)) > Date.now()

const weekdayOf = (day: string, language: Language): string =>
  new Intl.DateTimeFormat(language, { weekday: 'short', timeZone: 'UTC' }).format(new Date(day))

export function CallBackDialog({ onRecord, onClose }: OutcomeDialogProps) {
  const { t } = useTranslation(['calls', 'orders'])
  const language = useLanguage()
  const [typed, setTyped] = useState(inAnHour)
  const [chosenDay, setChosenDay] = useState<string>()
  const [note, setNote] = useState('')
  const [problem, setProblem] = useState<string>()

  const today = useToday()
  const time = readTime(typed)
  // A time that has passed means tomorrow, unless a day was chosen.
  const day = chosenDay ?? (time && !isAhead(today, time) ? addDays(today, 1) : today)
  const nearDays = [t('orders:period.today'), t('callBack.tomorrow')]
  const days = Array.from({ length: callBackDaysMax + 1 }, (_, ahead) => {
    const value = addDays(today, ahead)
    return { value, label: nearDays[ahead] ?? `${weekdayOf(value, language)} ${formatDay(value, language)}` }
  })

  function save(): void {
    if (!time) return setProblem(t('callBack.notATime'))
    if (!isAhead(day, time)) return setProblem(t('callBack.passed'))
    onRecord({ outcome: 'callBack', at: atShopTime(day, time), note })
  }

  return (
    <FormDialog title={t('outcomes.callBack')} onSave={save} onClose={onClose}>
      <div className={styles.when}>
        <Form.Item
          label={t('callBack.time')}
          htmlFor="call-time"
          help={problem}
          validateStatus={problem && 'error'}
        >
          <Input
            id="call-time"
            dir="ltr"
            aria-invalid={problem !== undefined}
            value={typed}
            onChange={({ target }) => {
              setTyped(target.value)
              setProblem(undefined)
            }}
          />
        </Form.Item>
        <Form.Item label={t('callBack.day')} htmlFor="call-day">
          <Select
            id="call-day"
            {...wholeList}
            options={days}
            value={day}
            onChange={(chosen) => {
              setChosenDay(chosen)
              setProblem(undefined)
            }}
          />
        </Form.Item>
      </div>
      <Form.Item label={t('note')} htmlFor="call-note">
        <Input
          id="call-note"
          dir="auto"
          maxLength={limits.noteMax}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
      </Form.Item>
    </FormDialog>
  )
}
