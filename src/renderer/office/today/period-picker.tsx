import { Button, Form, Segmented } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { type Period, periodDaysMax } from '@shared/reports'
import { useLanguage } from '@renderer/locales/use-language'
import { useToday } from '../coupons/use-today'
import { readChoices, useListAddress } from '../grid/list-address'
import { DayInput } from '../ui/day-input'
import { FormDialog } from '../ui/form-dialog'
import { readDay, writeDay } from '../ui/typed-day'
import { formatPeriod, isPeriod, periodOf, type Preset, presets } from './period'

/** The address holds a preset, which moves on with the days, or two days of one's own. */
export function usePeriod(): { period: Period; preset?: Preset } {
  const { parameters } = useListAddress()
  const today = useToday()
  const own = { from: parameters.get('from') ?? '', to: parameters.get('to') ?? '' }
  if (isPeriod(own)) return { period: own }
  const [preset = 'week'] = readChoices(parameters.get('period'), presets)
  return { period: periodOf(preset, today), preset }
}

export function PeriodPicker() {
  const { t } = useTranslation('today')
  const language = useLanguage()
  const { change } = useListAddress()
  const { period, preset } = usePeriod()
  const [isAsking, setIsAsking] = useState(false)

  function choose(own: Period): void {
    change({ ...own, period: null }, { replace: true })
    setIsAsking(false)
  }

  return (
    <>
      <Segmented<string>
        aria-label={t('period.label')}
        value={preset ?? ''}
        options={presets.map((value) => ({ value, label: t(`period.${value}`) }))}
        onChange={(value) => change({ period: value, from: null, to: null }, { replace: true })}
      />
      <Button aria-haspopup="dialog" onClick={() => setIsAsking(true)}>
        {formatPeriod(period, language)}
      </Button>
      {isAsking && <PeriodDialog period={period} onChoose={choose} onClose={() => setIsAsking(false)} />}
    </>
  )
}

interface PeriodDialogProps {
  period: Period
  onChoose: (period: Period) => void
  onClose: () => void
}

function PeriodDialog({ period, onChoose, onClose }: PeriodDialogProps) {
  const { t } = useTranslation('today')
  const [form] = Form.useForm<Period>()

  function submit(typed: Period): void {
    const own = { from: readDay(typed.from) ?? '', to: readDay(typed.to) ?? '' }
    if (isPeriod(own)) return onChoose(own)
    const problem = own.from && own.to ? t('period.outOfRange', { max: periodDaysMax }) : t('period.notADay')
    form.setFields([{ name: own.from ? 'to' : 'from', errors: [problem] }])
  }

  return (
    <FormDialog<Period>
      form={form}
      name="period"
      title={t('period.label')}
      saveWords={t('period.show')}
      initialValues={{ from: writeDay(period.from), to: writeDay(period.to) }}
      onSave={submit}
      onClose={onClose}
    >
      <Form.Item name="from" label={t('period.from')}>
        <DayInput dir="ltr" />
      </Form.Item>
      <Form.Item name="to" label={t('period.to')}>
        <DayInput dir="ltr" />
      </Form.Item>
    </FormDialog>
  )
}
