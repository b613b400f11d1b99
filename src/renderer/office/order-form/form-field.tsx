import { Form } from 'antd'
import { createContext, type ReactNode, use } from 'react'
import { useTranslation } from 'react-i18next'
import type { Field, FormLine, OrderValues, Problems } from './order-values'

interface OrderFormState {
  values: OrderValues
  /** Those that are shown by now. */
  problems: Problems
  set: <Name extends Field>(field: Name, value: OrderValues[Name]) => void
  /** Goes from the latest lines: a scanned product arrives some time after its key press. */
  setLines: (change: (lines: FormLine[]) => FormLine[]) => void
}

export const OrderFormContext = createContext<OrderFormState | null>(null)

export function useOrderForm(): OrderFormState {
  const state = use(OrderFormContext)
  if (!state) throw new Error('This field belongs in an OrderForm')
  return state
}

/** `name` is a field, or a line's key. */
export const inputId = (name: string): string => `order-${name}`

export function focusInput(name: string): void {
  const input = document.getElementById(inputId(name))
  input?.focus()
  if (input instanceof HTMLInputElement) input.select()
}

/** Ties an input to its label and its message. */
export const inputProps = (name: string, problems: Problems) => ({
  id: inputId(name),
  'aria-invalid': problems.has(name),
  'aria-describedby': problems.has(name) ? `${inputId(name)}-problem` : undefined,
})

export function FormField({
  name,
  hint,
  children,
}: {
  name: Exclude<Field, 'isConfirmed'>
  hint?: ReactNode
  children: ReactNode
}) {
  const { t } = useTranslation('orderForm')
  const problem = useOrderForm().problems.get(name)
  return (
    <Form.Item
      label={t(`fields.${name}`)}
      htmlFor={inputId(name)}
      validateStatus={problem ? 'error' : undefined}
      help={problem && <span id={`${inputId(name)}-problem`}>{problem}</span>}
      extra={hint}
    >
      {children}
    </Form.Item>
  )
}
