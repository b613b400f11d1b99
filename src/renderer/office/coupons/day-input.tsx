import { DatePicker, type DatePickerProps } from 'antd'
import dayjs from 'dayjs'
import { useMemo } from 'react'

/** The first is shown; all can be typed. */
const formats = ['DD/MM/YYYY', 'D/M/YYYY', 'YYYY-MM-DD']

interface DayInputProps extends Pick<DatePickerProps, 'id' | 'placeholder'> {
  value?: string | null
  onChange?: (day: string | null) => void
}

/** Picks a calendar day, `2026-12-31`. No time is involved, so this computer's zone cannot shift it. */
export function DayInput({ value, onChange, ...picker }: DayInputProps) {
  const date = useMemo(() => (value ? dayjs(value) : null), [value])
  return (
    <DatePicker
      {...picker}
      style={{ inlineSize: '100%' }}
      format={formats}
      value={date}
      onChange={(picked) => onChange?.(picked ? picked.format('YYYY-MM-DD') : null)}
    />
  )
}
