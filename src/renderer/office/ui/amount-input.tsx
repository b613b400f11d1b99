import { Input, type InputProps, type InputRef } from 'antd'
import { type Ref, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { formatAmount, readAmount } from '@shared/money'
import { useLanguage } from '@renderer/locales/use-language'

interface AmountInputProps extends Omit<InputProps, 'value' | 'defaultValue' | 'onChange'> {
  /** Centimes. Null is an empty field, and NaN is text that is no amount, for the form's rules to refuse. */
  value?: number | null
  onChange?: (centimes: number | null) => void
  ref?: Ref<InputRef>
}

const read = (text: string): number | null => (text.trim() === '' ? null : (readAmount(text) ?? NaN))

/** Takes an amount as people type it, and tidies it when they leave the field. */
export function AmountInput({ value = null, onChange, onBlur, ...input }: AmountInputProps) {
  const { t } = useTranslation('office')
  const language = useLanguage()
  const [typed, setTyped] = useState<string>()

  const tidy = value === null || Number.isNaN(value) ? '' : formatAmount(value, language)
  const isTypedCurrent = typed !== undefined && Object.is(read(typed), value)

  return (
    <Input
      inputMode="decimal"
      autoComplete="off"
      suffix={t('currency')}
      {...input}
      value={isTypedCurrent ? typed : tidy}
      onChange={({ target }) => {
        setTyped(target.value)
        onChange?.(read(target.value))
      }}
      onBlur={(event) => {
        if (!Number.isNaN(value)) setTyped(undefined)
        onBlur?.(event)
      }}
    />
  )
}
