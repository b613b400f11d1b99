import { CalendarOutlined, LeftOutlined, RightOutlined } from '@ant-design/icons'
import { Button, Calendar, Input, type InputProps, type InputRef, Popover } from 'antd'
import dayjs, { type Dayjs } from 'dayjs'
import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import styles from './day-input.module.css'
import { readDay, writeDay } from './typed-day'

interface DayInputProps extends Omit<InputProps, 'value' | 'onChange'> {
  value?: string
  onChange?: (typed: string) => void
}

/**
 * A day that is typed, or picked from a calendar. Its value is the text, so that the form can refuse a day that
 * does not exist: Ant Design's date picker would go back to the old one without a word.
 */
export function DayInput({ value = '', onChange, ...input }: DayInputProps) {
  const [isOpen, setIsOpen] = useState(false)
  const box = useRef<InputRef>(null)
  const day = readDay(value)

  function pick(date: Dayjs): void {
    onChange?.(writeDay(date.format('YYYY-MM-DD')))
    setIsOpen(false)
    box.current?.focus()
  }

  const calendar = (
    <Calendar
      className={styles.calendar}
      fullscreen={false}
      defaultValue={day ? dayjs(day) : undefined}
      headerRender={(month) => <MonthHeading month={month.value} onChange={month.onChange} />}
      onSelect={(date, { source }) => source === 'date' && pick(date)}
    />
  )

  return (
    <Popover
      open={isOpen}
      onOpenChange={setIsOpen}
      trigger="click"
      placement="bottom"
      arrow={false}
      destroyOnHidden
      content={calendar}
    >
      <div>
        <Input
          {...input}
          ref={box}
          suffix={<CalendarOutlined aria-hidden />}
          value={value}
          onChange={({ target }) => {
            setIsOpen(false)
            onChange?.(target.value)
          }}
          onKeyDown={({ key }) => key === 'Tab' && setIsOpen(false)}
        />
      </div>
    </Popover>
  )
}

function MonthHeading({ month, onChange }: { month: Dayjs; onChange: (month: Dayjs) => void }) {
  const { t } = useTranslation('coupons')
  return (
    <div className={styles.month}>
      <Button
        type="text"
        aria-label={t('previousMonth')}
        icon={<LeftOutlined />}
        onClick={() => onChange(month.subtract(1, 'month'))}
      />
      <strong aria-live="polite">{month.format('MMMM YYYY')}</strong>
      <Button
        type="text"
        aria-label={t('nextMonth')}
        icon={<RightOutlined />}
        onClick={() => onChange(month.add(1, 'month'))}
      />
    </div>
  )
}
