import { Input } from 'antd'
import { useState } from 'react'
import { limits } from '@shared/limits'
import { readCount } from '@shared/numbers'
import { focusScanField } from './scan-bar'
import styles from './station.module.css'

interface CountInputProps {
  label: string
  value: number
  max?: number
  onChange: (count: number) => void
}

/** A number of units that scans also raise. Text that is no such number is marked, and changes nothing. */
export function CountInput({ label, value, max = limits.quantityMax, onChange }: CountInputProps) {
  const [typed, setTyped] = useState<{ text: string; value: number }>()
  const text = typed?.value === value ? typed.text : String(value)
  return (
    <Input
      className={styles.count}
      inputMode="numeric"
      autoComplete="off"
      aria-label={label}
      status={readCount(text) === value ? undefined : 'error'}
      value={text}
      onFocus={({ target }) => target.select()}
      onBlur={() => setTyped(undefined)}
      onPressEnter={focusScanField}
      onChange={({ target }) => {
        const count = readCount(target.value)
        const isValid = count !== null && count <= max
        setTyped({ text: target.value, value: isValid ? count : value })
        if (isValid) onChange(count)
      }}
    />
  )
}
